<!-- Someone's personal link and code. The server keeps only a hash, so one that is not at hand is issued anew. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CirclePerson, PersonalLink } from '../../generated/wire';
  import Reach from '../../host/Reach.svelte';
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import ShareLink from '../../lib/ui/ShareLink.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import Stack from '../../lib/ui/Stack.svelte';
  import { issueCode, ownLink } from '../api';
  import type { OpenCircle } from '../open.svelte';

  let { circle, person, onclose }: { circle: OpenCircle; person: CirclePerson; onclose: () => void } =
    $props();

  const own = $derived(person.id === circle.me?.id);
  const { name } = $derived(person);

  let link = $state.raw<PersonalLink>();

  const issue = () => circle.attempt(async () => (link = await issueCode(circle.state!, person.id)));

  function show() {
    void circle.attempt(async () => {
      if (own) link = await ownLink(circle.state!);
      if (!link && !person.has_code) link = await issueCode(circle.state!, person.id);
    });
  }

  untrack(show);
</script>

<Sheet title={own ? t('circle.code.title') : t('circle.code.of', { name })} {onclose}>
  <Stack>
    <p>{t(own ? 'circle.code.own_help' : 'circle.code.other_help', { name })}</p>
    {#if link}
      <Reach url={link.url} reachable={link.reachable} onstale={show} />
      <output class="card" aria-label={t('circle.code.label')}>{link.code}</output>
      <div><ShareLink url={link.url} qr={link.qr} /></div>
    {/if}
    <Button kind={link ? 'plain' : 'primary'} icon="swap" disabled={circle.busy} onclick={issue}>
      {t('circle.code.anew')}
    </Button>
    <p class="muted">{t('circle.code.anew_help')}</p>
  </Stack>
</Sheet>

<style>
  output {
    padding: 0.6rem 0.3rem;
    font:
      600 1.1rem ui-monospace,
      monospace;
    text-align: center;
    user-select: all;
  }
</style>
