<script lang="ts" module>
  export const areas = ['coach'];
</script>

<script lang="ts">
  import Progress from '../progress/Progress.svelte';
</script>

<Progress />
