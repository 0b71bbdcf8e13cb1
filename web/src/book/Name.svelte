<!-- A name in a narrow column: a long one gets smaller before it is cut short. -->
<script lang="ts">
  import { ems } from '../charts/layout';

  const ROOM_EMS = 3.6;
  let { name }: { name: string } = $props();
</script>

<span style:font-size="{Math.max(0.75, Math.min(1, ROOM_EMS / ems(name)))}em">{name}</span>
