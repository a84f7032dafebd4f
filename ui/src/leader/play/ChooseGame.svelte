<script lang="ts">
  import { closeOnBack } from '../../back-button.svelte';
  import GameForm from '../../games/GameForm.svelte';
  import Learn from '../../games/Learn.svelte';
  import { getApp } from '../app';
  import Dialog from '../Dialog.svelte';
  import LeaveButton from '../LeaveButton.svelte';
  import type { Choices } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { refused } from '../../wording/phrases';
  import { getLocalGame } from './local-game.svelte';

  const { onphones }: { onphones: () => void } = $props();
  const { shell, latest, requests } = getApp();
  const localGame = getLocalGame();
  const t = getSay();
  const { games, last, preview } = $derived(localGame.screen);
  const title = $derived(last?.lesson ? t('lesson') : games.find((game) => game.card_game === last?.card_game)?.title);
  const isUnfinished = $derived(last && !last.over && !last.lesson);
  let replacing = $state(false);
  let reading = $state(false);
  let choices = $state.raw<Choices>();

  // Leaving would turn the phones off, which only the button that asks first may do.
  closeOnBack(() => latest.screen.room || requests.ask({ ask: 'close' }));

  async function readRules(): Promise<void> {
    if (choices) await localGame.ask({ to: 'preview', choices });
    reading = preview !== null;
  }

  function start(event: SubmitEvent): void {
    event.preventDefault();
    if (choices) void localGame.ask({ to: 'start', choices });
  }
</script>

{#if reading && preview}
  <header class="row bar"><h1>{preview.title}</h1></header>
  <Learn sheet={preview} closing={t('close')} leaving={t('close')} ondone={() => (reading = false)} />
{/if}
<!-- The form keeps what has been chosen while the rules are read. -->
<div class="choosing" hidden={reading}>
  <header class="row bar">
    <LeaveButton text="‹ Tablehop" />
    <h1>{t('play-title')}</h1>
    <span class="push"></span>
    {#if last}
      <button name="resume" onclick={() => localGame.ask({ to: 'resume' })}>
        {t(last.over ? 'play-last' : 'play-resume', { title })}
      </button>
    {/if}
    {#if shell.phones}<button name="phones" onclick={onphones}>{t('page-phones')}</button>{/if}
    {#if !latest.screen.projected}
      <button
        name="lesson"
        title={t('lesson-hint')}
        onclick={() => (isUnfinished ? (replacing = true) : localGame.startLesson(false, t))}
      >
        {t('lesson')}
      </button>
    {/if}
  </header>
  <main>
    <form id="game" onsubmit={start}>
      <GameForm {games} earlier={last?.lesson ? undefined : last} onchange={(next) => (choices = next)} />
    </form>
  </main>
  <footer class="row">
    {#if localGame.refusal}
      <p class="error" role="alert">{refused(localGame.refusal, t)}</p>
    {:else if last && !last.over}
      <p class="hint">{t('play-replaces')}</p>
    {:else if !latest.screen.projected}
      <p class="hint lesson">{t('labelled', { label: t('lesson'), text: t('lesson-hint') })}</p>
    {/if}
    <button class="push" name="sheet" onclick={readRules}>{t('how-to-play')}</button>
    <button class="primary" form="game">{t('play-start')}</button>
  </footer>
</div>
{#if replacing}
  <Dialog title={t('lesson')} onclose={() => (replacing = false)}>
    <p>{t('lesson-replaces')}</p>
    {#snippet actions()}<button onclick={() => localGame.startLesson(false, t)}>{t('anyway')}</button>{/snippet}
  </Dialog>
{/if}

<style>
  .choosing {
    display: contents;
  }
  main {
    flex: 1;
    padding: 12px;
    overflow: auto;
  }
  form {
    max-width: 1000px;
    margin: auto;
  }
  footer {
    padding: 7px 12px;
    background: var(--card);
    border-top: 1px solid var(--line);
  }
  footer p {
    flex: 1 1 16em;
  }
  /* A phone needs the room for the games. */
  @media (max-width: 799px) {
    .lesson {
      display: none;
    }
  }
  @media (max-width: 560px) {
    footer p {
      flex-basis: 100%;
    }
  }
</style>
