<!-- A member's face: the first character of a name on a colour of its own, or a bot. -->
<script lang="ts">
  import type { MemberState } from '../generated/wire';
  import Icon from '../lib/ui/Icon.svelte';

  const COLOURS = ['#b5402f', '#2a66a8', '#a3650c', '#7b4a9e', '#16777a', '#a83a6b'];

  let { member }: { member: MemberState } = $props();
</script>

<span
  class={{ away: !member.online }}
  style:background-color={member.bot ? '#55665f' : COLOURS[member.id % COLOURS.length]}
  aria-hidden="true"
>
  {#if member.bot}<Icon name="bot" />{:else if member.name}{[...member.name][0]}{:else}<Icon
      name="people"
    />{/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--avatar, 40px);
    height: var(--avatar, 40px);
    overflow: hidden;
    border-radius: 50%;
    background-image: linear-gradient(#ffffff38, #0000001a);
    color: #fff;
    font-size: calc(var(--avatar, 40px) * 0.45);
    font-weight: 600;
    line-height: 1;
  }
  .away {
    filter: grayscale(1);
    opacity: 0.6;
  }
</style>
