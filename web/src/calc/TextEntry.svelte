<!-- A hand typed or pasted in any notation. The server reads it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import { Task } from '../lib/task.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { isEnter } from '../lib/ui/keyboard';
  import Fault from '../lib/ui/Fault.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import type { RuleSet } from '../rules/ruleset';
  import { readHand, type Typed } from './api';
  import type { Hand } from './hand';

  interface Props {
    rules: RuleSet;
    text: string;
    onread: (hand: Hand, typed: Typed) => void;
    onclose: () => void;
  }

  let { rules, text, onread, onclose }: Props = $props();

  const given = untrack(() => text);
  const reading = new Task();

  const read = () =>
    reading.run(async () => {
      const { hand, how, turned, aside } = await readHand(rules, { hand: text });
      onread(hand, { how, turned, aside });
      onclose();
    });

  function onkeydown(event: KeyboardEvent) {
    if (!isEnter(event) || event.shiftKey) return;
    event.preventDefault();
    void read();
  }

  // The sheet takes the focus as it opens, so the field takes it a frame later.
  function focus(field: HTMLTextAreaElement) {
    requestAnimationFrame(() => {
      field.focus();
      field.select();
    });
  }
</script>

<Sheet title={t('calc.text.title')} {onclose} unsaved={text !== given && !!text.trim()}>
  <textarea
    bind:value={text}
    {@attach focus}
    {onkeydown}
    aria-label={t('calc.text.label')}
    rows="2"
    autocapitalize="off"
    spellcheck="false"
    enterkeyhint="done"></textarea>
  {#if reading.error}<Fault error={reading.error} />{/if}
  <p class="muted">{t('calc.text.help')}</p>
  <Stack row>
    {#each [t('calc.text.sample_1'), t('calc.text.sample_2')] as sample, place (place)}
      <Button size="small" onclick={() => (text = sample)}>{sample}</Button>
    {/each}
  </Stack>
  {#snippet footer()}
    <Button kind="primary" wide onclick={read}>{t('calc.text.read')}</Button>
  {/snippet}
</Sheet>

<style>
  textarea {
    width: 100%;
    resize: none;
  }
  p {
    margin: 0.5rem 0;
  }
</style>
