<!-- Before the deal: who sits where, what is to be played, and 准备. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import LanguageSwitch from '../../lib/ui/LanguageSwitch.svelte';
  import RulesSummary from '../../rules/RulesSummary.svelte';
  import { rulesName } from '../../rules/words';
  import { useRoom } from '../context';
  import { circleLink } from '../../members/links';
  import { settingWords } from '../../members/motions';
  import { namesOf, roomTitle } from '../../members/names';
  import Notices from '../Notices.svelte';
  import StakeChoice from '../StakeChoice.svelte';
  import TalkButton from '../TalkButton.svelte';
  import Chairs from './Chairs.svelte';
  import WayIn from './WayIn.svelte';

  const here = useRoom();
  const { room, connection, show } = $derived(here);

  const watchers = $derived(
    room.members.filter(({ chair, left }) => chair === null && !left).map(({ id }) => id),
  );
</script>

<div class="waiting screen felt">
  <header>
    <Button
      kind="quiet"
      icon="back"
      href={room.circle ? circleLink(room.circle.id) : '#/'}
      aria-label={room.circle?.name ?? t('ui.home')}
    />
    <h1>{roomTitle(room)}</h1>
    <LanguageSwitch />
    <Button kind="quiet" icon="menu" aria-label={t('room.more')} onclick={() => show({ name: 'menu' })} />
  </header>
  <main>
    <section class="people">
      <Chairs />
      <div class="row">
        {#if !room.solo}
          <Button icon="share" onclick={() => show({ name: 'invite' })}>{t('room.menu.invite')}</Button>
        {/if}
        {#if connection.hosting && room.chairs.includes(null)}
          <Button icon="bot" onclick={() => connection.send({ type: 'fill_bots', level: 'veteran' })}>
            {t('room.fill')}
          </Button>
        {/if}
        {#if connection.me && !room.solo}
          <Button icon="chat" onclick={() => show({ name: 'chat' })}>{t('room.say')}</Button>
          <TalkButton />
          <Button icon="sound" onclick={() => show({ name: 'voice' })}>{t('room.menu.voice')}</Button>
        {/if}
        {#if !room.circle && (connection.me ? room.match > 1 : room.earlier_matches.length)}
          <Button icon="list" onclick={() => show({ name: 'matches' })}>{t('room.menu.matches')}</Button>
        {/if}
      </div>
      {#if watchers.length}
        <button class="watchers muted" type="button" onclick={() => show({ name: 'people' })}>
          {t('room.watchers', { names: namesOf(room, watchers) })}
        </button>
      {/if}
    </section>
    <section class="rules paper card" aria-label={t('house.title')}>
      <div class="heading">
        <h2>{rulesName(room.settings.rules)}</h2>
        {#if connection.hosting || connection.seated}
          <Button size="small" icon="edit" onclick={() => show({ name: 'settings' })}>
            {t('room.change')}
          </Button>
        {/if}
      </div>
      <ul>
        {#each settingWords(room.settings) as words, place (place)}<li>{words}</li>{/each}
      </ul>
      <StakeChoice />
      <RulesSummary rules={room.settings.rules} />
    </section>
  </main>
  <footer>
    <div><Notices /><WayIn /></div>
  </footer>
</div>

<style>
  .waiting {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    padding-bottom: 0;
  }
  header {
    display: flex;
    align-items: center;
    padding: 0.15rem 0.25rem;
  }
  h1 {
    flex: 1;
    margin: 0;
    font-size: 1.2rem;
  }
  main {
    padding: 0.5rem 0.75rem 0.75rem;
    overflow-y: auto;
  }
  .people {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.6rem;
    margin-bottom: 0.75rem;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5rem;
  }
  .watchers {
    text-decoration: underline dotted;
    overflow-wrap: anywhere;
  }
  .rules {
    padding-top: 0.6rem;
    background: var(--ground);
  }
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    min-height: 2.25rem;
  }
  h2 {
    flex: 1;
    font-size: 1.15rem;
    overflow-wrap: anywhere;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    margin: 0.35rem 0;
  }
  li {
    padding: 0.05rem 0.6rem;
    border-radius: 1rem;
    background: var(--sunken);
    font-size: var(--small);
  }
  footer {
    padding: 0.5rem 0.75rem max(0.5rem, env(safe-area-inset-bottom));
    background: #06241be6;
  }
  footer div {
    display: grid;
    gap: 0.4rem;
    max-width: 30rem;
    margin-inline: auto;
  }
  @media (min-width: 640px) {
    main {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
      gap: 1rem;
      width: min(100%, 72rem);
      margin-inline: auto;
    }
    .people {
      margin: 0;
    }
    .rules {
      align-self: center;
      max-height: 100%;
      overflow-y: auto;
    }
  }
  /* A phone on its side has no height for a bar across the foot, so the buttons go under the rules. */
  @media (min-width: 640px) and (max-height: 420px) {
    .waiting {
      grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) minmax(0, 1fr);
    }
    main {
      display: contents;
    }
    header {
      grid-area: 1 / 1;
    }
    .people {
      grid-area: 2 / 1 / 4;
      align-content: start;
      padding: 0.5rem;
      overflow-y: auto;
    }
    .rules {
      grid-area: 1 / 2 / 3;
      align-self: stretch;
      margin: 0.5rem 0.75rem 0 0;
    }
    footer {
      grid-area: 3 / 2;
      padding-left: 0;
      background: none;
    }
  }
</style>
