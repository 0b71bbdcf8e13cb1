<!-- The table's settings. The host's word is enough before a match; after that, rules and length go to a vote. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Segmented from '../../lib/ui/Segmented.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import Toggle from '../../lib/ui/Toggle.svelte';
  import { sameRules, sameValue } from '../../rules/ruleset';
  import RulesPicker from '../../rules/RulesPicker.svelte';
  import { useRoom } from '../context';
  import Field from '../Field.svelte';
  import LengthChoice from '../LengthChoice.svelte';

  const CLOCKS = [null, 15, 30, 60];

  let { onclose }: { onclose: () => void } = $props();

  const here = useRoom();
  const { connection } = here;
  const room = $derived(here.room);

  let { rules, hands, seating, clock, coach } = $state(here.room.settings);

  const byConsent = $derived(room.stage !== 'waiting' || !connection.hosting);
  const motion = $derived(
    byConsent && (!sameRules(rules, room.settings.rules) || hands !== room.settings.hands),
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
    const settings = { ...room.settings, seating, clock, coach, ...(byConsent ? {} : { rules, hands }) };
    if (
      connection.hosting &&
      !sameValue(settings, room.settings) &&
      !connection.send({ type: 'configure', settings })
    ) {
      return;
    }
    if (!motion || connection.send({ type: 'propose', motion: { type: 'change_rules', rules, hands } }))
      onclose();
  }
</script>

<Sheet title={t('room.menu.settings')} {onclose}>
  <RulesPicker bind:value={rules} fixed={byConsent ? { players: t('server.players_fixed') } : {}} />
  <LengthChoice bind:hands />
  {#if byConsent}<p class="muted">{t(room.solo ? 'room.from_next_hand' : 'room.needs_consent')}</p>{/if}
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
