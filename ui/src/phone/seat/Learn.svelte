<!-- @component Teaches a card game, a step at a time. -->
<script lang="ts">
  import { closeOnBack } from '../../back-button.svelte';
  import TutorialStep from '../../games/TutorialStep.svelte';
  import type { Tutorial } from '../../protocol';
  import { getSay } from '../../wording/context';

  interface Props {
    sheet: Tutorial;
    /** Whether the sheet has been read before, and so may be left at any step. */
    isAgain: boolean;
    ondone: () => void;
  }

  const { sheet, isAgain, ondone }: Props = $props();
  const t = getSay();
  const steps = $derived(sheet.sections);
  let position = $state(0);

  closeOnBack(() => {
    if (isAgain) ondone();
    else position = Math.max(0, position - 1);
  });
</script>

{#key position}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, and holds nothing else to focus) -->
  <main class="page sheet" tabindex="0">
    {#if position === 0}<h2>{sheet.goal}</h2>{/if}
    {#each steps.slice(position, position + 1) as step (step)}<TutorialStep cardGame={sheet.card_game} {step} />{/each}
  </main>
{/key}
<footer>
  <button disabled={position === 0} onclick={() => position--}>‹ {t('learn-back')}</button>
  <span class="hint">{t('learn-step', { step: position + 1, steps: steps.length })}</span>
  {#if position + 1 < steps.length}
    <button class="primary" name="next-step" onclick={() => position++}>{t('learn-next')} ›</button>
  {:else}
    <button class="primary" name="read" onclick={ondone}>{t(isAgain ? 'lets-play' : 'seat-read')}</button>
  {/if}
</footer>

<style>
  footer {
    display: grid;
    grid-template-columns: 3fr 3fr 4fr;
    align-items: center;
    gap: 6px;
    padding: 6px 12px;
    text-align: center;
    background: var(--card);
    border-top: 1px solid var(--line);
  }
  footer button,
  footer button.primary:enabled {
    min-height: 48px;
    padding: 0 4px;
  }
</style>
