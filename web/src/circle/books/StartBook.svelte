<!-- A score book from the roster, under the circle's rules. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { newKey } from '../../book/api';
  import { firstPage, MOST_PEOPLE, NO_RULES, type Rotation } from '../../book/draft';
  import BookRules from '../../book/fields/BookRules.svelte';
  import Rotations from '../../book/fields/Rotations.svelte';
  import { t } from '../../lib/i18n.svelte';
  import { latest } from '../../lib/latest.svelte';
  import { namesIn, pastedNames } from '../../lib/name-lists';
  import { navigate } from '../../lib/router.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import LineForm from '../../lib/ui/LineForm.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import Stack from '../../lib/ui/Stack.svelte';
  import { circleLink } from '../../members/links';
  import { checkRules } from '../../rules/catalogue';
  import type { OpenCircle } from '../open.svelte';
  import { putBook } from './api';

  interface Player {
    id: number | null;
    name: string;
  }

  let { circle, onclose }: { circle: OpenCircle; onclose: () => void } = $props();

  const { id: bookId } = newKey();

  let rules = $state.raw(untrack(() => circle.state!.settings.rules));
  let guests = $state.raw<Player[]>([]);
  let chosen = $state.raw<Player[]>([]);
  let rotation = $state<Rotation>('none');

  let typed = $state('');

  const ruled = $derived(rules.preset !== NO_RULES);
  const checked = latest(() => (ruled ? checkRules(rules) : undefined));
  const players = $derived(ruled ? (checked.value?.players ?? 4) : 2);
  const placeOf = ({ name }: Player) => chosen.findIndex((one) => one.name === name);

  function toggle(player: Player) {
    if (placeOf(player) >= 0) chosen = chosen.filter(({ name }) => name !== player.name);
    else if (chosen.length < MOST_PEOPLE) chosen = [...chosen, player];
  }

  function addNames(text: string) {
    namesIn(text, false).forEach(addName);
    return true;
  }

  function addName(name: string) {
    const known = [...circle.members, ...guests].find((one) => one.name === name);
    if (!known) guests = [...guests, { id: null, name }];
    const player = known ?? guests.at(-1);
    if (player && placeOf(player) < 0) toggle(player);
  }

  async function start() {
    const date = circle.state!.tonight;
    const book = firstPage({ date, people: chosen.map(({ name }) => name) }, rules, players, rotation, 0);
    const people = chosen.map(({ id }) => id);
    if (await circle.attempt(() => putBook(circle.id, bookId, book, { people, date })))
      navigate(circleLink(circle.id, `/book/${bookId}`));
  }
</script>

<Sheet title={t('circle.tonight.book')} {onclose} unsaved={chosen.length > 0 && !circle.busy}>
  <Stack>
    <p>{t('circle.book.who')}</p>
    <Stack row>
      {#each [...circle.members, ...guests] as player, place (place)}
        {const chair = $derived(placeOf(player))}
        <Button
          kind={chair < 0 ? 'plain' : 'primary'}
          aria-pressed={chair >= 0}
          onclick={() => toggle(player)}
        >
          {chair < 0 ? '' : `${chair + 1}. `}{player.name}
        </Button>
      {/each}
    </Stack>
    <LineForm
      label={t('circle.book.guest_label')}
      action={t('circle.people.add')}
      bind:value={typed}
      onsend={addNames}
      {...pastedNames((names) => (typed = names.join('、')))}
    />
    <BookRules bind:value={rules} />
    {#if ruled && chosen.length > players}<Rotations
        value={rotation}
        onchange={(next) => (rotation = next)}
      />{/if}
  </Stack>
  {#snippet footer()}
    <Button kind="primary" wide disabled={chosen.length < players || circle.busy} onclick={start}>
      {chosen.length < players
        ? t('circle.book.need', { count: players - chosen.length })
        : t('book.new.start')}
    </Button>
  {/snippet}
</Sheet>
