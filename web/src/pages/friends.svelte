<!-- Where the phone edition's 开桌约朋友 leads: the home page, about to open a table with the rules in the address. -->
<script module>
  export const areas = ['home', 'room', 'house'];
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import Home from '../home/Home.svelte';
  import SetUpSheet from '../home/SetUpSheet.svelte';
  import { navigate, type PageProps } from '../lib/router.svelte';
  import { rulesAt } from '../rules/address';
  import { isRefused } from '../rules/catalogue';
  import { chooseRules } from '../setup/choices.svelte';

  let { query }: PageProps = $props();

  async function choose() {
    const rules = rulesAt(query);
    if (!(await isRefused(rules))) await chooseRules(rules);
  }

  const chosen = untrack(choose).catch(() => {});
</script>

<Home />
{#await chosen then}<SetUpSheet solo={false} onclose={() => navigate('#/', { replace: true })} />{/await}
