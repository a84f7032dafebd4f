<script lang="ts">
  import Icon from '../../design/Icon.svelte';
  import type { ListedEvent, EventSummary } from '../../protocol';
  import { computerOf } from '../../shell';
  import { getSay } from '../../wording/context';
  import { refused } from '../../wording/phrases';
  import { getApp } from '../app';
  import Dialog from '../Dialog.svelte';
  import Help from '../help/Help.svelte';
  import LanguageChoice from '../LanguageChoice.svelte';
  import ProjectionChoice from '../ProjectionChoice.svelte';
  import SaveCopy from '../SaveCopy.svelte';
  import StorageNote from '../StorageNote.svelte';
  import HomeScreenSteps from './HomeScreenSteps.svelte';
  import OpeningQuestions from './OpeningQuestions.svelte';
  import Picture from './Picture.svelte';

  const { shell, latest, navigation, requests } = getApp();
  const t = getSay();
  const { events, projected, folder } = $derived(latest.screen);
  const unfinished = $derived(
    events.find(({ summary }) => summary && !summary.over && !summary.practice && !summary.forgotten),
  );
  // With an event waiting, the app may be opened in front of the children, whatever the room was last said to see.
  const tellsSecret = $derived(!projected && !unfinished);
  const homeScreen = shell.storage?.homeScreen;
  const leadsToIcon = homeScreen?.isOpenedFromIcon === false;
  const realEvents = $derived(events.filter(({ summary }) => summary && !summary.practice));
  /** The words about the Home Screen take the place of the usual note on storage. */
  const tellsOfHomeScreen = $derived(leadsToIcon || (Boolean(homeScreen) && !realEvents.length));
  let showsHelp = $state(false);
  /** The kind of event that the opening questions are being asked for. A dropped roster asks for a real one. */
  let opening = $derived<'event' | 'practice' | null>(navigation.droppedRoster ? 'event' : null);
  let deleting = $state.raw<ListedEvent>();
  let forgetting = $state.raw<ListedEvent>();
  /** The leader's own files that are still beside an event whose names were just forgotten. */
  let left = $state.raw<string[]>();

  function title({ name, summary }: ListedEvent): string {
    return summary?.title || t(summary?.practice ? 'start-practice-name' : 'start-event-name', { name });
  }

  function progress(summary: EventSummary): string {
    const when = new Date(summary.changed).toLocaleString(latest.screen.messages.language, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const parts = [t('start-progress', { ...summary, stage: summary.over ? 'over' : summary.stage }), when];
    if (summary.forgotten) parts.push(t('start-forgotten'));
    return parts.join(' · ');
  }

  function cancelOpening(): void {
    navigation.droppedRoster = null;
    opening = null;
  }

  async function openFile(): Promise<void> {
    const path = await computerOf(shell).pick('event');
    if (path) await requests.ask({ ask: 'open', path });
  }

  async function startFromSetup(): Promise<void> {
    const path = await computerOf(shell).pick('setup');
    if (path) await requests.ask({ ask: 'new-from-setup', path });
  }

  async function remove({ path }: ListedEvent): Promise<void> {
    deleting = undefined;
    await requests.ask({ ask: 'delete', path });
  }

  async function forget({ path }: ListedEvent): Promise<void> {
    forgetting = undefined;
    const reply = await requests.ask({ ask: 'forget', path });
    left = reply?.is === 'forgotten' ? reply.left : undefined;
  }
</script>

<main>
  <div class="stack column">
    <div class="row">
      <h1>Tablehop</h1>
      <button name="help" onclick={() => (showsHelp = true)}><Icon name="help-circle" /> {t('help')}</button>
      <div class="row">
        {#if latest.screen.answers.projection}<ProjectionChoice />{/if}<LanguageChoice />
      </div>
    </div>
    <Picture {tellsSecret} />
    <p class={tellsSecret ? 'unseen' : 'lead'}>{t(tellsSecret ? 'start-secret' : 'start-lead')}</p>
    <StorageNote urgent={tellsOfHomeScreen} />

    {#if unfinished?.summary}
      <section class="panel row spread unfinished">
        <div>
          <h2><bdi>{title(unfinished)}</bdi></h2>
          <p class="hint">{progress(unfinished.summary)}</p>
        </div>
        <button class="primary" onclick={() => requests.ask({ ask: 'open', path: unfinished.path })}>
          {t('start-continue')}
        </button>
      </section>
    {/if}

    {#if homeScreen && shell.storage?.state !== 'lost'}
      <HomeScreenSteps {homeScreen} events={realEvents} {title} onopenfile={openFile} />
    {/if}

    <div class="cards">
      <section class="panel stack">
        <button name="new" class={{ primary: !unfinished && !leadsToIcon }} onclick={() => (opening = 'event')}>
          <Icon name="account-group" />
          {t('start-new')}
        </button>
        <p class="hint">{t('start-new-hint')}</p>
      </section>
      <section class="panel stack">
        <button name="practice" onclick={() => (opening = 'practice')}>
          <Icon name="book-open-page-variant" />
          {t('start-practice')}
        </button>
        <p class="hint">{t('start-practice-hint')}</p>
      </section>
      <section class="panel stack">
        <button name="play" onclick={() => requests.ask({ ask: 'play', request: { to: 'choose' } })}>
          <Icon name="cards" />
          {t('start-play')}
        </button>
        <p class="hint">{t('start-play-hint')}</p>
      </section>
    </div>

    <div class="row spread">
      <h2>{t('start-earlier')}</h2>
      <button class="quiet push" onclick={startFromSetup}>{t('start-from-setup')}</button>
      <button class="quiet" onclick={openFile}>{t('start-open-file')}</button>
    </div>
    {#if left}
      <p class="good" role="status">{t('forget-done')} {left.length ? t('forget-left', { files: left }) : ''}</p>
    {/if}
    <ul class="stack">
      {#each events as event (event.path)}
        <li class="panel row">
          <div class="about">
            <h3><bdi>{title(event)}</bdi></h3>
            {#if event.summary}<p class="hint">{progress(event.summary)}</p>{/if}
            {#if event.fault}<p class="error">{refused(event.fault, t)}</p>{/if}
          </div>
          {#if event.summary}
            <button onclick={() => requests.ask({ ask: 'open', path: event.path })}>{t('start-open')}</button>
            <SaveCopy path={event.path} />
          {/if}
          {#if event.summary && !event.summary.forgotten}
            <button onclick={() => requests.ask({ ask: 'new-from', path: event.path })}>{t('start-again')}</button>
            {#if event.summary.stage === 'talk'}
              <button class="quiet" onclick={() => (forgetting = event)}>{t('forget')}</button>
            {/if}
          {/if}
          {#if event.summary}
            <button class="quiet" onclick={() => requests.ask({ ask: 'new-like', path: event.path })}>
              {t('start-like')}
            </button>
          {/if}
          <button class="quiet" onclick={() => (deleting = event)}>{t('start-delete')}</button>
        </li>
      {/each}
    </ul>
    {#if !shell.storage}<p class="hint"><bdi>{t('start-folder', { folder })}</bdi></p>
      <p class="hint">{t('start-folder-synced')}</p>{/if}
    {#if homeScreen?.isOpenedFromIcon}<p class="hint">{t('home-screen-auto-lock')}</p>{/if}
    {#if !shell.phones}<p class="hint">{t('phones-need-desktop')}</p>{/if}
  </div>
</main>

{#snippet traces({ path }: ListedEvent)}
  {#if shell.storage?.mayKeepTraces(path)}<p class="warning">{t('storage-traces')}</p>{/if}
{/snippet}

{#if opening}<OpeningQuestions practice={opening === 'practice'} onclose={cancelOpening} />{/if}
{#if showsHelp}<Help onclose={() => (showsHelp = false)} />{/if}
{#if deleting}
  {const event = $derived(deleting)}
  <Dialog title={title(event)} onclose={() => (deleting = undefined)}>
    <p>{t('start-delete-warning')}</p>
    {@render traces(event)}
    {#snippet actions()}
      <button onclick={() => remove(event)}>{t('start-delete-confirm')}</button>
    {/snippet}
  </Dialog>
{/if}
{#if forgetting}
  {const event = $derived(forgetting)}
  <Dialog title={title(event)} onclose={() => (forgetting = undefined)}>
    <p>{t('forget-warning')}</p>
    {@render traces(event)}
    {#snippet actions()}
      <button onclick={() => forget(event)}>{t('forget-confirm')}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  main {
    flex: 1;
    overflow: auto;
    border-top: 8px solid var(--felt);
  }
  .column {
    position: relative;
    gap: 12px;
    max-width: 880px;
    margin: auto;
    padding: 12px 24px 24px;
    --least: 220px;
  }
  h1 {
    flex: 1 0 auto;
    font-size: 2.3em;
    color: var(--accent);
  }
  .lead {
    font-size: 1.1em;
  }
  .unfinished {
    padding: 16px;
    border: 2px solid var(--accent);
  }
  .cards button {
    min-height: 44px;
    font-weight: 700;
    border-radius: 22px;
  }
  .about {
    flex: 1 1 14em;
  }
  @media (max-width: 799px) {
    .column {
      padding: 12px;
    }
  }
</style>
