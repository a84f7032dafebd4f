<!-- @component One step of the debrief. -->
<script lang="ts">
  import type { BoardTalk } from '../protocol';
  import { getSay } from '../wording/context';
  import Bars from './Bars.svelte';
  import Fit from './Fit.svelte';
  import Journeys from './Journeys.svelte';
  import Replay from './Replay.svelte';
  import TableRules from './TableRules.svelte';
  import TrickQuestion from './TrickQuestion.svelte';

  const { talk }: { talk: BoardTalk } = $props();
  const t = getSay();
  /** The steps that ask the room questions. The others show a picture. */
  const ASKING = ['feelings', 'happened', 'guesses', 'owning', 'hosts', 'life', 'promise', 'thanks'] as const;
  const { step, reveal } = $derived(talk);
  const inPairs = $derived(['feelings', 'happened', 'hosts', 'life'].includes(step));
  const lines = $derived.by(() => {
    if (talk.questions) return talk.questions;
    const asking = ASKING.find((other) => other === step);
    return asking ? t(`ask-${asking}`, talk).split('\n') : [];
  });
  const clash = $derived(reveal?.clashes[['clash', 'second-clash', 'third-clash'].indexOf(step)]);
  const mostHands = $derived(Math.max(...talk.hands.map(([, count]) => count)));
</script>

<h2>{t(`${step}-title`)}</h2>
{#if step === 'guesses'}
  <Fit most={1.5} gap="0.6em">
    <p>{lines.join(' ')}</p>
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
{:else if reveal && step === 'newcomers'}
  {const { newcomers, stayers } = $derived(reveal.shares)}
  {const most = $derived(Math.max(newcomers.tricks, newcomers.even, stayers.tricks, stayers.even))}
  <Fit most={1.2} gap="0.8em">
    {#if newcomers.results}
      {#each [['new', newcomers] as const, ['stayed', stayers] as const] as [who, share] (who)}
        {const even = $derived(Math.round(share.even))}
        <div>
          <h3>{t(`newcomers-${who}`)}</h3>
          <p class="share">{t('newcomers-share', { ...share, even })}</p>
          <Bars
            {most}
            bars={[
              { label: t('newcomers-taken'), value: share.tricks },
              { label: t('newcomers-even'), value: even, hollow: true },
            ]}
          />
        </div>
      {/each}
    {:else}
      <p>{t('newcomers-none')}</p>
    {/if}
  </Fit>
  {#if newcomers.results}<footer>{t('newcomers-caution')} {t('newcomers-left-out')}</footer>{/if}
{:else}
  <Fit most={1.8} gap="0.45em">
    {#each lines as line, index (index)}<p class="question" dir="auto">{line}</p>{/each}
    {#if talk.agreed}
      <h3>{t('agreed-title')}</h3>
      {#each talk.agreed as line, index (index)}<p class="agreed" dir="auto">{line}</p>{/each}
    {/if}
  </Fit>
  {#if inPairs}<footer>{t('talk-pairs')} {t('talk-ground')}</footer>{/if}
{/if}

<style>
  h2 {
    font-size: 2em;
    font-weight: 700;
    color: var(--accent);
  }
  h3 {
    font-size: 1.1em;
    font-weight: 700;
  }
  .question {
    justify-self: start;
    padding: 0.25em 0.6em;
    overflow-wrap: anywhere;
    background: var(--card);
    border: 0.06em solid var(--warn-edge);
    border-radius: 0.7em 0.7em 0.7em 0.1em;
  }
  .agreed {
    font-weight: 700;
    color: var(--accent);
    overflow-wrap: anywhere;
  }
  .share {
    margin-bottom: 0.2em;
    font-size: 0.85em;
  }
  footer {
    font-size: 0.9em;
  }
</style>
