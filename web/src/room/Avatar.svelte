<!-- A member's face: the first character of their name on a colour of their own. A bot's has a badge. -->
<script lang="ts">
  import type { MemberState } from '../generated/wire';
  import Icon from '../lib/ui/Icon.svelte';
  import { memberName } from './names';

  const COLOURS = ['#b5402f', '#2a66a8', '#a3650c', '#7b4a9e', '#16777a', '#a83a6b'];

  let { member }: { member: MemberState } = $props();

  const [initial] = $derived([...memberName(member)]);
</script>

<span
  class={['avatar', { away: !member.online }]}
  style:background-color={COLOURS[member.id % COLOURS.length]}
  aria-hidden="true"
>
  {initial}
  {#if member.bot}<span class="badge"><Icon name="bot" /></span>{/if}
</span>

<style>
  .avatar {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--avatar, 40px);
    height: var(--avatar, 40px);
    border-radius: 50%;
    background-image: linear-gradient(#ffffff38, #0000001a);
    color: #fff;
    font-size: calc(var(--avatar, 40px) * 0.45);
    font-weight: 600;
    line-height: 1;
  }
  .badge {
    position: absolute;
    right: -0.3em;
    bottom: -0.15em;
    display: grid;
    padding: 0.18em;
    border-radius: 50%;
    background: #22302a;
    font-size: 0.58em;
  }
  .away {
    filter: grayscale(1);
    opacity: 0.6;
  }
</style>
