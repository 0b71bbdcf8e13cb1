<!-- Another's concealed tile, stood on its end with its back to the middle of the table. It fills its parent. -->
<script lang="ts">
  import type { Side } from './geometry';

  let { side }: { side: Side } = $props();
</script>

<span class={side}></span>

<style>
  span {
    --w: var(--tile-width);
    width: var(--w);
    height: calc(var(--w) * 1.36);
    border-radius: calc(var(--w) * 0.13);
    background: linear-gradient(#fffdf4, #e6dfc8 20%, #6cb0f7 20%, #6cb0f7 29%, #2f75ce 31%, #1d519e);
    box-shadow:
      0 0 0 0.5px #0c201880,
      0 calc(var(--w) * 0.08) calc(var(--w) * 0.14) #00140c73;
  }
  .left,
  .right {
    width: calc(var(--w) * 0.72);
    height: var(--w);
    margin-inline: calc(var(--w) * 0.32);
    background:
      linear-gradient(#fff0 78%, #00140c40),
      linear-gradient(var(--inward), #fffdf4, #ece5cf 62%, #4a93e6 62%, #2767bd);
  }
  .left {
    --inward: to right;
  }
  .right {
    --inward: to left;
  }
</style>
