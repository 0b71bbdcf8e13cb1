<!-- The table's settings. The host's word is enough before a match; after that, rules and length go to a vote. -->
<script lang="ts">
  import type { ClientMessage } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Segmented from '../../lib/ui/Segmented.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import Toggle from '../../lib/ui/Toggle.svelte';
  import { sameValue } from '../../rules/ruleset';
  import RulesPicker from '../../rules/RulesPicker.svelte';
  import { useRoom } from '../context';
  import Field from '../../lib/ui/Field.svelte';
  import LengthChoice from '../LengthChoice.svelte';
  import { comingTerms, sameTerms } from '../../members/motions';

  const CLOCKS = [null, 15, 30, 60];

  let { onclose }: { onclose: () => void } = $props();

  const here = useRoom();
  const { connection } = here;
  const room = $derived(here.room);

  /** The form starts from what is already agreed, and proposes only what is changed in it. */
  const since = comingTerms(here.room);
  const opened = here.room.settings;

  let { rules, hands } = $state(since);
  let { seating, clock, coach } = $state(opened);
  /** The form stays, with its edits, until the server has taken them. */
  let sent = $state(false);

  const byConsent = $derived(room.stage !== 'waiting' || !connection.hosting);
  const newTerms = $derived(!sameTerms({ rules, hands }, since));
  const motion = $derived(byConsent && newTerms);
  const unsaved = $derived(
    newTerms || !sameValue([seating, clock, coach], [opened.seating, opened.clock, opened.coach]),
  );
  const seatings = $derived(
    (['choice', 'lot'] as const).map((value) => ({ value, label: t(`room.seating.${value}`) })),
  );
  const clocks = $derived(
    CLOCKS.map((value) => ({
      value,
      label: value ? t('room.seconds', { count: value }) : t('room.unlimited'),
    })),
  );

  function save() {
    const settings = {
      ...room.settings,
      seating,
      clock,
      coach,
      ...(newTerms && !motion && { rules, hands }),
    };
    const messages: ClientMessage[] = [];
    if (motion) messages.push({ type: 'propose', motion: { type: 'change_rules', rules, hands, since } });
    if (connection.hosting && !sameValue(settings, room.settings))
      messages.push({ type: 'configure', settings });
    if (messages.length) sent = messages.every((message) => connection.send(message));
    else onclose();
  }

  connection.listen(({ type }) => {
    if (sent && type === 'room_changed') onclose();
    if (type === 'problem' || type === 'welcome') sent = false;
  });
</script>

<Sheet title={t('room.menu.settings')} {onclose} {unsaved}>
  {#if !sameTerms(since, opened)}<p class="muted">{t('room.pending.included')}</p>{/if}
  <RulesPicker bind:value={rules} fixed={byConsent ? { players: t('server.players_fixed') } : {}} />
  <LengthChoice bind:hands {rules} />
  {#if room.stage === 'over'}
    <p class="muted">{t('room.for_next_match')}</p>
  {:else if byConsent}<p class="muted">{t(room.solo ? 'room.from_next_hand' : 'room.needs_consent')}</p>{/if}
  {#if connection.hosting}
    {#if !room.solo}
      {#if room.stage === 'waiting'}
        <Field label={t('room.seats')}>
          <Segmented label={t('room.seats')} options={seatings} bind:value={seating} />
        </Field>
      {/if}
      <Field label={t('room.clock')} help={clock ? t('room.clock_help') : undefined}>
        <Segmented label={t('room.clock')} options={clocks} bind:value={clock} />
      </Field>
    {/if}
    <Toggle
      label={t('room.coach')}
      help={t(room.solo ? 'room.coach_solo' : 'room.coach_help')}
      bind:checked={coach}
    />
  {/if}
  {#snippet footer()}
    <Button onclick={onclose}>{t('ui.cancel')}</Button>
    <Button kind="primary" onclick={save}>{t(motion && !room.solo ? 'room.vote.ask' : 'ui.save')}</Button>
  {/snippet}
</Sheet>
