<script lang="ts">
  import type { CircleState } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import ListRow from '../lib/ui/ListRow.svelte';
  import { circleLink } from '../members/links';

  let { circle }: { circle: CircleState } = $props();

  const counts = $derived({
    tables: circle.tables.length,
    asking: circle.applicants.length,
    people: circle.people.filter(({ removed }) => !removed).length,
  });
</script>

<ListRow
  wraps
  href={circleLink(circle.link)}
  icon="people"
  title={circle.settings.name}
  facts={Object.entries(counts).flatMap(([key, count]) => (count ? t(`circle.home.${key}`, { count }) : []))}
/>
