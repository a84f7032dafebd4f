<script lang="ts">
  import GameForm from '../../games/GameForm.svelte';
  import { getApp } from '../app';
  import Dialog from '../Dialog.svelte';
  import LeaveButton from '../LeaveButton.svelte';
  import type { Choices } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { refused } from '../../wording/phrases';
  import { getLocalGame } from './local-game.svelte';

  const { onphones }: { onphones: () => void } = $props();
  const { shell, latest } = getApp();
  const localGame = getLocalGame();
  const t = getSay();
  const { games, last } = $derived(localGame.screen);
  const title = $derived(last?.lesson ? t('lesson') : games.find((game) => game.card_game === last?.card_game)?.title);
  const isUnfinished = $derived(last && !last.over && !last.lesson);
  let replacing = $state(false);
  let choices = $state.raw<Choices>();

  function start(event: SubmitEvent): void {
    event.preventDefault();
    if (choices) void localGame.ask({ to: 'start', choices });
  }
</script>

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
    <p class="hint">{t('labelled', { label: t('lesson'), text: t('lesson-hint') })}</p>
  {/if}
  <button class="primary push" form="game">{t('play-start')}</button>
</footer>
{#if replacing}
  <Dialog title={t('lesson')} onclose={() => (replacing = false)}>
    <p>{t('lesson-replaces')}</p>
    {#snippet actions()}<button onclick={() => localGame.startLesson(false, t)}>{t('anyway')}</button>{/snippet}
  </Dialog>
{/if}

<style>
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
    flex-wrap: nowrap;
    padding: 7px 12px;
    background: var(--card);
    border-top: 1px solid var(--line);
  }
</style>
