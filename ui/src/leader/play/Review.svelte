<!-- @component Steps through a finished game. -->
<script lang="ts">
  import { closeOnBack } from '../../back-button.svelte';
  import { getSay } from '../../wording/context';
  import { getLocalGame } from './local-game.svelte';

  const { steps, step }: { steps: number[]; step: number } = $props();
  const localGame = getLocalGame();
  const t = getSay();
  const at = $derived(Math.max(0, steps.indexOf(step)));

  const close = (): void => void localGame.ask({ to: 'review', step: null });
  closeOnBack(close);

  function show(position: number): void {
    if (steps[position]) void localGame.ask({ to: 'review', step: steps[position] });
  }
</script>

<button data-repeats aria-label={t('review-back')} onclick={() => show(at - 1)}>‹</button>
<input
  type="range"
  aria-label={t('play-review')}
  {@attach (slider) => slider.focus()}
  data-first
  max={steps.length - 1}
  value={at}
  oninput={({ currentTarget }) => show(currentTarget.valueAsNumber)}
/>
<button data-repeats aria-label={t('review-on')} onclick={() => show(at + 1)}>›</button>
<span>{t('review-step', { step: at + 1, steps: steps.length })}</span>
<button onclick={close}>{t('review-done')}</button>

<style>
  input[type='range'] {
    width: 40%;
    padding: 0;
    appearance: none;
    background: linear-gradient(#fff, #fff) center / 100% 4px no-repeat;
    border: 0;
  }
  input::-webkit-slider-thumb {
    width: 22px;
    height: 22px;
    appearance: none;
    background: var(--gold);
    border: 0;
    border-radius: 50%;
  }
  span {
    min-width: 7em;
  }
</style>
