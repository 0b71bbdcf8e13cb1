<!-- Names and house rules. The last book's are offered again, as the same people tend to meet. -->
<script lang="ts">
  import PasswordField from '../setup/PasswordField.svelte';
  import { tonight } from '../lib/evening';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { recall, remember } from '../lib/storage';
  import Button from '../lib/ui/Button.svelte';
  import Page from '../lib/ui/Page.svelte';
  import { checkRules } from '../rules/catalogue';
  import { presetRules } from '../rules/ruleset';
  import { Creation } from './creation.svelte';
  import { firstPage, NO_RULES, type Rotation } from './draft';
  import BookRules from './fields/BookRules.svelte';
  import People from './fields/People.svelte';
  import Rotations from './fields/Rotations.svelte';
  import Names from './Names.svelte';
  import Notice from './Notice.svelte';

  const KEY = 'book-setup';
  const setup = $state(
    recall(KEY, { names: ['', '', '', ''], rules: presetRules(), rotation: 'none' as Rotation }),
  );
  const ruled = $derived(setup.rules.preset !== NO_RULES);
  const checked = latest(() => (ruled ? checkRules($state.snapshot(setup.rules)) : undefined));
  const creation = new Creation();
  let title = $state('');
  let dealer = $state(0);

  const players = $derived(ruled ? (checked.value?.players ?? 4) : 2);
  function placeholder(place: number): string {
    if (!ruled) return place < players ? t('book.new.numbered', { number: place + 1 }) : '';
    return place < players ? t(`book.new.chair.${place}`) : t('book.new.waiting');
  }
  const people = $derived(
    setup.names
      .map((name, place) => name.trim() || (place < players ? placeholder(place) : ''))
      .filter(Boolean),
  );
  const chairs = $derived([...people.keys()].slice(0, players));

  $effect(() => {
    while (setup.names.length < players) setup.names.push('');
    if (dealer >= players) dealer = 0;
  });

  $effect(() => void remember(KEY, setup));

  function start() {
    const book = firstPage({ title, date: tonight(), people }, setup.rules, players, setup.rotation, dealer);
    void creation.create(book);
  }
</script>

<Page title={t('book.new.title')} back="#/book">
  <div class="form">
    <BookRules bind:value={setup.rules} />
    <p class="muted">
      {#if ruled}{t('book.new.order')}<br />{/if}{t('book.new.paste')}
    </p>
    <Names bind:names={setup.names} bind:title {placeholder} fixed={players} />
    {#if ruled}
      <People
        label={t('book.new.dealer')}
        names={people}
        people={chairs}
        chosen={[dealer]}
        onpick={(person) => (dealer = person)}
      />
    {/if}
    {#if ruled && people.length > players}
      <Rotations value={setup.rotation} onchange={(rotation) => (setup.rotation = rotation)} />
    {/if}
    {#if creation.error}<Notice alarm text={creation.error.message} />{/if}
    {#if creation.password !== undefined}<PasswordField bind:password={creation.password} />{/if}
    <Button kind="primary" size="big" wide disabled={creation.busy || checked.pending} onclick={start}>
      {t('book.new.start')}
    </Button>
  </div>
</Page>

<style>
  .form {
    max-width: 30rem;
    margin-inline: auto;
  }
  p {
    margin: 0.75rem 0 0.25rem;
  }
</style>
