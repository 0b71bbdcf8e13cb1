<script lang="ts">
  import type { CirclePerson } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import Stack from '../../lib/ui/Stack.svelte';

  interface Props {
    title: string;
    people: CirclePerson[];
    onpick: (person: CirclePerson) => void;
    onclose: () => void;
  }

  let { title, people, onpick, onclose }: Props = $props();
</script>

<Sheet {title} {onclose}>
  <Stack row>
    {#each people as person (person.id)}
      <Button onclick={() => onpick(person)}>{person.name}</Button>
    {:else}
      <p class="muted">{t('circle.people.nobody')}</p>
    {/each}
  </Stack>
</Sheet>
