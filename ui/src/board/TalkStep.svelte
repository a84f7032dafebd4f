<!-- @component One slide of the debrief. -->
<script lang="ts">
  import RingName from '../design/RingName.svelte';
  import { ringOf } from '../design/rings.svelte';
  import type { BoardTalk } from '../protocol';
  import { getSay } from '../wording/context';
  import { hasQuestions } from '../wording/question';
  import Bars from './Bars.svelte';
  import Fit from './Fit.svelte';
  import Journeys from './Journeys.svelte';
  import OpenQuestion from './OpenQuestion.svelte';
  import { Pager, pagesByRing } from './pager.svelte';
  import Replay from './Replay.svelte';
  import TableRules from './TableRules.svelte';
  import TrickQuestion from './TrickQuestion.svelte';

  /** `ring` is the one that the leader has chosen to stay on the board. With none, the rings take turns. */
  const { talk, ring }: { talk: BoardTalk; ring: number | null } = $props();
  const t = getSay();
  const { step, reveal } = $derived(talk);
  const clash = $derived(reveal?.clashes[['clash', 'second-clash', 'third-clash'].indexOf(step)]);
  const mostHands = $derived(Math.max(...talk.hands.map(([, count]) => count)));

  const SECONDS_FOR_A_RING = 15;
  const isWanted = (page: { ring: number | null }): boolean => ring === null || page.ring === ring;
  const rulePages = $derived(step === 'rules' && reveal ? pagesByRing(reveal.tables).filter(isWanted) : []);
  const charts = $derived(step === 'journeys' && reveal ? reveal.charts.filter(isWanted) : []);
  const pager = new Pager(() => rulePages.length + charts.length, SECONDS_FOR_A_RING);
  const rules = $derived(pager.of(rulePages)[0]);
  const chart = $derived(pager.of(charts)[0]);
  const paths = $derived(
    reveal?.paths.filter(({ stops }) => stops.some(({ table }) => chart?.tables.includes(table))) ?? [],
  );
  const page = $derived(rules ?? chart);
</script>

{#if !hasQuestions(step)}
  <div class="heading">
    <h2>{t(`${step}-title`)}</h2>
    {#if page}<RingName ring={page.ring} />{/if}
    {#if pager.pages > 1}<span>{t('board-page', pager.place)}</span>{/if}
  </div>
{/if}
{#if hasQuestions(step)}
  <OpenQuestion {talk} />
{:else if step === 'guesses'}
  <Fit most={1.5} gap="0.6em">
    <p>{t('ask-guesses', talk)}</p>
    <Bars most={mostHands} bars={talk.hands.map(([guess, value]) => ({ label: t(`guess-${guess}`), value }))} />
  </Fit>
{:else if rules}
  <TableRules tables={rules.items} among={reveal?.tables.filter(({ number }) => ringOf(number) === rules.ring) ?? []} />
{:else if reveal && (step === 'trick' || step === 'answer')}
  <TrickQuestion {reveal} isAnswered={step === 'answer'} />
{:else if clash}
  <Replay trick={clash} />
{:else if reveal && chart}
  <Journeys tables={chart.tables} {paths} games={reveal.games} />
  <footer>{t('journeys-moved', reveal)} {t('journeys-legend')}</footer>
{:else if step === 'owning' || step === 'thanks'}
  <Fit most={1.8} gap="0.45em">
    {#each t(`ask-${step}`, talk).split('\n') as line, index (index)}<p class="spoken">{line}</p>{/each}
  </Fit>
{/if}

<style>
  .heading {
    display: flex;
    align-items: center;
    font-size: 1.3em;
  }
  .heading span {
    margin-left: auto;
    font-size: 0.6em;
  }
  h2 {
    margin-right: 0.5em;
    font-size: 1.54em;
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
