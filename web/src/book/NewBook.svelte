<!-- Names and house rules. The last book's are offered again, as the same people tend to meet. -->
<script lang="ts">
  import PasswordField from '../setup/PasswordField.svelte';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { recall, remember } from '../lib/storage';
  import Button from '../lib/ui/Button.svelte';
  import Page from '../lib/ui/Page.svelte';
  import { checkRules } from '../rules/catalogue';
  import RulesPicker from '../rules/RulesPicker.svelte';
  import { presetRules } from '../rules/ruleset';
  import { Creation } from './creation.svelte';
  import { firstPage, type Rotation } from './draft';
  import People from './fields/People.svelte';
  import Rotations from './fields/Rotations.svelte';
  import Names from './Names.svelte';
  import Notice from './Notice.svelte';

  const KEY = 'book-setup';
  const setup = $state(
    recall(KEY, { names: ['', '', '', ''], rules: presetRules(), rotation: 'none' as Rotation }),
  );
  const checked = latest(() => checkRules($state.snapshot(setup.rules)));
  const creation = new Creation();
  let title = $state('');
  let dealer = $state(0);

  const players = $derived(checked.value?.players ?? 4);
  const placeholder = (place: number) =>
    place < players ? t(`book.new.chair.${place}`) : t('book.new.waiting');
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

  function today(): string {
    return new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  }

  function start() {
    const book = firstPage({ title, date: today(), people }, setup.rules, players, setup.rotation, dealer);
    void creation.create(book);
  }
</script>

<Page title={t('book.new.title')} back="#/book">
  <div class="form">
    <RulesPicker bind:value={setup.rules} />
    <p class="muted">{t('book.new.order')}</p>
    <Names bind:names={setup.names} bind:title {placeholder} fixed={players} />
    <People
      label={t('book.new.dealer')}
      names={people}
      people={chairs}
      chosen={[dealer]}
      onpick={(person) => (dealer = person)}
    />
    {#if people.length > players}
      <Rotations value={setup.rotation} onchange={(rotation) => (setup.rotation = rotation)} />
    {/if}
    {#if creation.error}<Notice alarm text={creation.error} />{/if}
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
