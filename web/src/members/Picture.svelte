<!-- The picture of a player who is no member of any room. -->
<script lang="ts">
  import { pictureNamed } from './avatars';

  let { name }: { name: string } = $props();
</script>

<img src={pictureNamed(name)} alt="" />

<style>
  img {
    display: block;
    width: var(--avatar, 40px);
    border-radius: 50%;
  }
</style>
