<script module>
  export const areas = ['home', 'room', 'house'];
</script>

<script lang="ts">
  import Home from '../home/Home.svelte';
</script>

<Home />
