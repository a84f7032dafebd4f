<!-- @component Teaches a card game, a step at a time. It fills the column that it is put in, on a laptop or a phone. -->
<script lang="ts">
  import { closeOnBack } from '../back-button.svelte';
  import type { Tutorial } from '../protocol';
  import { getSay } from '../wording/context';
  import TutorialStep from './TutorialStep.svelte';

  interface Props {
    sheet: Tutorial;
    /** A line before the first step. */
    intro?: string;
    /** The words on the last step's button. */
    closing: string;
    /** The words on a button that leaves at any step. Without them, the reader has to go through every step. */
    leaving?: string;
    ondone: () => void;
  }

  const { sheet, intro, closing, leaving, ondone }: Props = $props();
  const t = getSay();
  let position = $state(0);
  const step = $derived(sheet.steps[position]);
  const isLast = $derived(position + 1 >= sheet.steps.length);

  closeOnBack(() => {
    if (leaving) ondone();
    else position = Math.max(0, position - 1);
  });

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'ArrowRight' && !isLast) position++;
    if (key === 'ArrowLeft' && position > 0) position--;
    if (key === 'Escape' && leaving) ondone();
  }
</script>

<svelte:window {onkeydown} />

{#key position}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, and holds nothing else to focus) -->
  <main class="sheet" tabindex="0">
    <div class="stack leaf">
      {#if position === 0}
        {#if intro}<p class="good">{intro}</p>{/if}
        <h2>{sheet.goal}</h2>
      {/if}
      {#if step}<TutorialStep cardGame={sheet.card_game} {step} />{/if}
    </div>
  </main>
{/key}
<footer>
  <span class="hint">{t('learn-step', { step: position + 1, steps: sheet.steps.length })}</span>
  {#if leaving && !isLast}<button name="skip" onclick={ondone}>{leaving}</button>{/if}
  <button name="last-step" disabled={position === 0} onclick={() => position--}>‹ {t('learn-back')}</button>
  <!-- One button serves every step, so it keeps the focus. -->
  <button
    class="primary"
    name={isLast ? 'read' : 'next-step'}
    onclick={() => (isLast ? ondone() : position++)}
    {@attach (button) => button.focus()}
  >
    {isLast ? closing : `${t('learn-next')} ›`}
  </button>
</footer>

<style>
  main {
    container: sheet / size;
    display: flex;
    flex: 1;
    padding: 10px 12px;
    overflow: hidden auto;
  }
  .leaf {
    width: min(100%, 46em);
    margin: auto;
    font-size: clamp(15px, min(2.1cqw, 4.4cqh), 26px);
  }
  footer {
    display: grid;
    grid-template-areas: 'skip step back next';
    grid-auto-columns: minmax(0, 11em);
    align-items: center;
    justify-content: center;
    gap: 2px 6px;
    padding: 4px 12px;
    line-height: 1.1;
    text-align: center;
    background: var(--card);
    border-top: 1px solid var(--line);
  }
  footer button,
  footer button.primary:enabled {
    min-height: 44px;
    padding: 0 4px;
  }
  .hint {
    grid-area: step;
  }
  [name='skip'] {
    grid-area: skip;
  }
  [name='last-step'] {
    grid-area: back;
  }
  .primary {
    grid-area: next;
  }
  @media (max-width: 539px) {
    footer {
      grid-template-areas: 'step step step' 'skip back next';
    }
  }
</style>
