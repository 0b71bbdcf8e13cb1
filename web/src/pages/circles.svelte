<script module>
  export const areas = ['circle', 'home', 'room', 'house'];
</script>

<script lang="ts">
  import MyCircles from '../circle/MyCircles.svelte';
</script>

<MyCircles />
