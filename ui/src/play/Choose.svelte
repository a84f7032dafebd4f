<script lang="ts">
  import { desk } from '../leader/desk.svelte';
  import Dialog from '../leader/Dialog.svelte';
  import type { Choices } from '../protocol';
  import GameForm from './GameForm.svelte';
  import { parlour, t } from './parlour.svelte';

  const { onphones }: { onphones: () => void } = $props();
  const { games, last } = $derived(parlour.screen);
  const title = $derived(last?.lesson ? t('lesson') : games.find((game) => game.card_game === last?.card_game)?.title);
  const isUnfinished = $derived(last && !last.over && !last.lesson);
  let replacing = $state(false);
  let choices = $state.raw<Choices>();

  function start(event: SubmitEvent): void {
    event.preventDefault();
    if (choices) void parlour.ask({ to: 'start', choices });
  }
</script>

<header class="row bar">
  <button onclick={() => desk.ask({ ask: 'close' })}>‹ Tablehop</button>
  <h1>{t('play-title')}</h1>
  <span class="push"></span>
  {#if last}
    <button name="resume" onclick={() => parlour.ask({ to: 'resume' })}>
      {t(last.over ? 'play-last' : 'play-resume', { title })}
    </button>
  {/if}
  <button name="phones" onclick={onphones}>{desk.say('page-phones')}</button>
  {#if !desk.screen.projected}
    <button
      name="lesson"
      title={t('lesson-hint')}
      onclick={() => (isUnfinished ? (replacing = true) : parlour.feel(false))}
    >
      {t('lesson')}
    </button>
  {/if}
</header>
<main>
  <form id="game" onsubmit={start}>
    <GameForm {games} earlier={last?.lesson ? undefined : last} onchange={(next) => (choices = next)} {t} />
  </form>
</main>
<footer class="row">
  {#if parlour.refusal}
    <p class="error" role="alert">{parlour.refusal}</p>
  {:else if last && !last.over}
    <p class="hint">{t('play-replaces')}</p>
  {:else if !desk.screen.projected}
    <p class="hint">{desk.say('labelled', { label: t('lesson'), text: t('lesson-hint') })}</p>
  {/if}
  <button class="primary push" form="game">{t('play-start')}</button>
</footer>
{#if replacing}
  <Dialog title={t('lesson')} onclose={() => (replacing = false)}>
    <p>{t('lesson-replaces')}</p>
    {#snippet actions()}<button onclick={() => parlour.feel(false)}>{desk.say('anyway')}</button>{/snippet}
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
