<!-- @component One slide of the debrief. -->
<script lang="ts">
  import type { BoardTalk } from '../protocol';
  import { getSay } from '../wording/context';
  import { hasQuestions } from '../wording/question';
  import Bars from './Bars.svelte';
  import Fit from './Fit.svelte';
  import Journeys from './Journeys.svelte';
  import OpenQuestion from './OpenQuestion.svelte';
  import Replay from './Replay.svelte';
  import TableRules from './TableRules.svelte';
  import TrickQuestion from './TrickQuestion.svelte';

  const { talk }: { talk: BoardTalk } = $props();
  const t = getSay();
  const { step, reveal } = $derived(talk);
  const clash = $derived(reveal?.clashes[['clash', 'second-clash', 'third-clash'].indexOf(step)]);
  const mostHands = $derived(Math.max(...talk.hands.map(([, count]) => count)));
</script>

{#if !hasQuestions(step)}<h2>{t(`${step}-title`)}</h2>{/if}
{#if hasQuestions(step)}
  <OpenQuestion {talk} />
{:else if step === 'guesses'}
  <Fit most={1.5} gap="0.6em">
    <p>{t('ask-guesses', talk)}</p>
    <Bars most={mostHands} bars={talk.hands.map(([guess, value]) => ({ label: t(`guess-${guess}`), value }))} />
  </Fit>
{:else if reveal && step === 'rules'}
  <TableRules tables={reveal.tables} />
{:else if reveal && (step === 'trick' || step === 'answer')}
  <TrickQuestion {reveal} isAnswered={step === 'answer'} />
{:else if clash}
  <Replay trick={clash} />
{:else if reveal && step === 'journeys'}
  <Journeys tables={reveal.tables.map((table) => table.number)} paths={reveal.paths} games={reveal.games} />
  <footer>{t('journeys-moved', reveal)} {t('journeys-legend')}</footer>
{:else if step === 'owning' || step === 'thanks'}
  <Fit most={1.8} gap="0.45em">
    {#each t(`ask-${step}`, talk).split('\n') as line, index (index)}<p class="spoken">{line}</p>{/each}
  </Fit>
{/if}

<style>
  h2 {
    font-size: 2em;
    font-weight: 700;
    color: var(--accent);
  }
  .spoken {
    justify-self: start;
    padding: 0.25em 0.6em;
    background: var(--card);
    border: 0.06em solid var(--speech-edge);
    border-radius: var(--speech-radius);
  }
  footer {
    font-size: 0.9em;
  }
</style>
