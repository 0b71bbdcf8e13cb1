<!-- A member's picture. A bot's has a badge. -->
<script lang="ts">
  import type { MemberState } from '../generated/wire';
  import Icon from '../lib/ui/Icon.svelte';
  import { pictureOf } from '../members/avatars';

  let { member }: { member: MemberState } = $props();
</script>

<span class={['avatar', { away: !member.online }]} aria-hidden="true">
  <img src={pictureOf(member)} alt="" draggable="false" />
  {#if member.bot}<span class="badge"><Icon name="bot" /></span>{/if}
</span>

<style>
  .avatar {
    position: relative;
    display: block;
    flex: none;
    width: var(--avatar, 40px);
    height: var(--avatar, 40px);
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 50%;
  }
  .badge {
    position: absolute;
    right: -0.3em;
    bottom: -0.15em;
    display: grid;
    padding: 0.18em;
    border-radius: 50%;
    background: #22302a;
    color: #fff;
    font-size: calc(var(--avatar, 40px) * 0.24);
  }
  .away {
    filter: grayscale(1);
    opacity: 0.6;
  }
</style>
