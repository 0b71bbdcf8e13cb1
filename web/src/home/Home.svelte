<script lang="ts">
  import TodayWords from '../challenge/TodayWords.svelte';
  import { serverInfo } from '../host/server-info';
  import SwitchesButton from '../host/SwitchesButton.svelte';
  import SwitchesSheet from '../host/SwitchesSheet.svelte';
  import { switches } from '../host/switches.svelte';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { can, extras } from '../lib/transport';
  import Button from '../lib/ui/Button.svelte';
  import Icon from '../lib/ui/Icon.svelte';
  import type { IconName } from '../lib/ui/icons';
  import LanguageSwitch from '../lib/ui/LanguageSwitch.svelte';
  import Preferences from '../lib/ui/Preferences.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import LazyVoiceSheet from '../voice/LazyVoiceSheet.svelte';
  import EmptyTable from '../table/board/EmptyTable.svelte';
  import CodeSheet from './CodeSheet.svelte';
  import Logo from './Logo.svelte';
  import MyTables from './MyTables.svelte';
  import QuickPlay from './QuickPlay.svelte';
  import SetUpSheet from './SetUpSheet.svelte';
  import StudySheet from './StudySheet.svelte';

  const PAGES: Record<string, IconName> = {
    calc: 'calculator',
    book: 'list',
    manual: 'book',
  };

  let sheet = $state<'solo' | 'friends' | 'code' | 'settings' | 'voice' | 'switches' | 'study'>();
  let listing = $state(false);

  const server = latest(serverInfo);
  const onclose = () => (sheet = undefined);
</script>

<svelte:head><title>{t('home.title')}</title></svelte:head>

<div class={['home screen felt', { hosting: switches() }]}>
  <EmptyTable />
  <header>
    <LanguageSwitch />
    <SwitchesButton onclick={() => (sheet = 'switches')} />
    <Button kind="quiet" icon="settings" aria-label={t('ui.settings')} onclick={() => (sheet = 'settings')} />
  </header>
  <main>
    <!-- The latest table arrives late, so it takes its room from the logo and moves no button. -->
    <div class="top">
      <Logo />
      <div class="offers">
        <a href="#/learn"><Icon name="hint" />{t('home.learn')}</a>
        <a href="#/deal" data-today><TodayWords /></a>
        {#if server.value?.offline_url}
          <a href={server.value.offline_url}><Icon name="download" />{t('home.offline')}</a>
        {/if}
        {#if extras.HomeOffer}<extras.HomeOffer />{/if}
      </div>
      <MyTables bind:open={listing} />
    </div>
    <div class="play">
      <QuickPlay onadjust={() => (sheet = 'solo')} />
      <div class="friends">
        {#if extras.HomeButtons}<extras.HomeButtons />{:else}
          <Button icon="people" onclick={() => (sheet = 'friends')}>{t('home.friends')}</Button>
          <Button icon="key" onclick={() => (sheet = 'code')}>{t('home.join')}</Button>
        {/if}
      </div>
    </div>
    <nav>
      <button type="button" onclick={() => (listing = true)}>
        <i><Icon name="clock" /></i>{t('home.page.mine')}
      </button>
      {#each Object.entries(PAGES) as [page, icon] (page)}
        <a href="#/{page}"><i><Icon name={icon} /></i>{t(`home.page.${page}`)}</a>
      {/each}
      <button type="button" onclick={() => (sheet = 'study')}>
        <i><Icon name="hint" /></i>{t('home.page.study')}
      </button>
      <a href="#/circles">
        <i><Icon name={can.share ? 'people' : 'chart'} /></i>{t(
          can.share ? 'home.page.circles' : 'home.page.results',
        )}
      </a>
    </nav>
  </main>
</div>

{#if sheet === 'settings'}
  <Sheet title={t('ui.settings')} {onclose}>
    <Preferences />
    <Button wide icon="microphone" onclick={() => (sheet = 'voice')}>{t('room.menu.voice')}</Button>
  </Sheet>
{:else if sheet === 'voice'}
  <LazyVoiceSheet {onclose} />
{:else if sheet === 'switches'}
  <SwitchesSheet {onclose} />
{:else if sheet === 'study'}
  <StudySheet {onclose} />
{:else if sheet === 'code'}
  <CodeSheet {onclose} />
{:else if sheet}
  <SetUpSheet solo={sheet === 'solo'} {onclose} />
{/if}

<style>
  .home {
    --gap: 0.55rem;
    --card: #0b1713d9;
    isolation: isolate;
    display: grid;
    grid-template: minmax(max-content, 1fr) / minmax(0, 1fr);
    overflow: hidden auto;
  }
  header {
    position: absolute;
    inset: env(safe-area-inset-top) 0 auto;
    z-index: 3;
    display: flex;
    justify-content: space-between;
    padding: 2px 4px;
    pointer-events: none;
  }
  header > :global(*) {
    pointer-events: auto;
  }
  header :global(span > .button) {
    padding-inline: 0.4em;
    font-size: clamp(14px, 4.6vmin, 1rem);
    white-space: nowrap;
  }
  /* As in the table's corners, to stand out from the rim. */
  .home > header > :global(:is(.button, div)) {
    border-radius: 2rem;
    background: #0a1410b3;
  }
  main {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    width: min(100%, 28rem);
    margin-inline: auto;
    padding: 0.5rem min(0.9rem, 3.5vw) 0.8rem;
  }
  .top {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--gap);
  }
  /* With the host's button the header is too wide to lie beside the logo. */
  .hosting .top > :global(:first-child) {
    margin-top: 2.65rem;
  }
  .play {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }
  .offers {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3rem;
  }
  .offers > :global(:is(a, button)) {
    --small: 0.875em;
    display: flex;
    align-items: center;
    gap: 0.35em;
    padding: 0.35em 0.6em;
    border: 1px solid #f2c55c73;
    border-radius: 2em;
    background: var(--card);
    font-size: clamp(16px, 4.8vw, 1rem);
    font-weight: 600;
    text-decoration: none;
  }
  .friends {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
  .friends > :global(.button.medium) {
    --side: 3.1rem;
    padding-inline: 0.3em;
    font-size: clamp(16px, 5vw, 1rem);
    border-color: #f2c55c73;
  }
  nav {
    display: grid;
    grid-template-columns: repeat(var(--across, 6), 1fr);
    align-items: start;
  }
  :global(.large) nav {
    --across: 3;
  }
  nav > * {
    display: grid;
    justify-items: center;
    gap: 0.2rem;
    padding: 0.2rem 1px;
    border-radius: var(--radius);
    color: inherit;
    font-size: var(--small);
    line-height: 1.15;
    text-align: center;
    word-break: keep-all;
    text-shadow: 0 1px 2px #000;
    text-decoration: none;
  }
  nav:lang(en) > * {
    font-size: min(var(--small), 3.6vw);
  }
  :global(.large) nav:lang(en) > * {
    font-size: var(--small);
  }
  i {
    display: grid;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 50%;
    background: linear-gradient(#25332e, #0b1411);
    box-shadow:
      inset 0 0 0 1px #e8c36a99,
      0 2px 5px #0006;
    color: var(--gold);
    font-size: 17px;
  }
  @media (min-width: 540px) and (orientation: landscape) {
    main {
      display: grid;
      grid-template: 'top play' 1fr 'more play' auto / minmax(0, 1fr) minmax(0, 1fr);
      gap: 0.4rem clamp(0.5rem, 8vw - 40px, 5rem);
      align-self: center;
      width: min(100%, 62rem);
      min-height: min(100%, 34rem);
      padding: 0.3rem clamp(0.4rem, 8vw - 40px, 2rem);
    }
    .top {
      grid-area: top;
    }
    .play {
      grid-area: play;
      align-self: center;
    }
    nav {
      grid-area: more;
    }
  }
  /* A phone on its side has no height for a header above the games. */
  @media (min-width: 540px) and (orientation: landscape) and (max-height: 500px) {
    header {
      right: 50%;
      padding-block: 0;
    }
    :global(.large) .play {
      align-self: start;
    }
    .offers > :global(:is(a, button)),
    .friends > :global(.button.medium) {
      font-size: clamp(15px, 2.6vw, 1rem);
    }
  }
  @media (orientation: landscape) and (max-width: 660px) {
    nav {
      --across: 3;
    }
  }
  /* In 大字 a small phone scrolls, and what can wait goes below the button that deals. */
  @media (max-height: 700px) and (orientation: portrait) {
    :global(.large) .top {
      display: contents;
    }
    :global(.large) :is(.offers, nav) {
      order: 1;
    }
  }
  @media (max-height: 620px) {
    .home {
      --gap: 6px;
    }
    .friends > :global(.button.medium) {
      --side: 2.75rem;
    }
  }
  @media (min-width: 900px) and (min-height: 600px) {
    .home {
      --gap: 1rem;
    }
    main {
      row-gap: 1.75rem;
    }
  }
</style>
