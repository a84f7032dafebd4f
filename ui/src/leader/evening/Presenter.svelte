<!-- @component A cue on a screen that only the leader sees: the words, the work, the clock, the board and the notes. -->
<script lang="ts">
  import Board from '../../board/Board.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import BoardButton from '../BoardButton.svelte';
  import { isNarrow } from '../device';
  import Calls from '../games/Calls.svelte';
  import { ChosenTable } from '../games/chosen-table.svelte';
  import Results from '../games/Results.svelte';
  import TableKeypad from '../games/TableKeypad.svelte';
  import Layout from '../Layout.svelte';
  import Notices from '../Notices.svelte';
  import { FileMaker } from '../print/files.svelte';
  import MadeFiles from '../print/MadeFiles.svelte';
  import CarriedSheets from './CarriedSheets.svelte';
  import Clock from './Clock.svelte';
  import CueButtons from './CueButtons.svelte';
  import HeadCount from './HeadCount.svelte';
  import { valuesOf } from './moments';
  import Notes from './Notes.svelte';
  import Pace from './Pace.svelte';
  import RingChoice from './RingChoice.svelte';
  import Seats from './Seats.svelte';
  import TalkFields from './TalkFields.svelte';
  import Words from './Words.svelte';

  const { shell, latest } = getApp();
  const t = getSay();
  const maker = new FileMaker();
  const chosen = new ChosenTable(latest);
  const { current, values } = $derived(latest.evening);
  const { board, answers } = $derived(latest.screen);
  const hasSecondScreen = $derived(answers.projection === 'second-screen');

  /** What the cue shows under its words. Names are listed where the room has no board, or this one is too small. */
  const work = $derived.by(() => {
    const { is } = latest.moment;
    if (latest.takesResults) return 'results';
    const callsOut = values.seated && (!hasSecondScreen || isNarrow.current);
    if (callsOut && is === 'welcome') return 'seats';
    if (callsOut && is !== 'talk' && (is === 'moves' || board.view?.moves_are_new)) return 'calls';
    return 'board';
  });
</script>

{#snippet clock()}
  {#if current.has_clock && !latest.isOnPhones}<section class="panel row clock"><Clock showsTime /></section>{/if}
{/snippet}

{#if chosen.form}
  <TableKeypad form={chosen.form} ondone={() => chosen.close()} />
{:else}
  <Layout presents sideWidth={work === 'results' ? 250 : 300}>
    {#if work !== 'results' || isNarrow.current}
      <div class="row">
        <h2>{t.chosen(current.title, valuesOf(current, latest.evening))}</h2>
        {#if latest.moment.is === 'talk'}
          <span class="hint">{t('plan-minutes', current)}{current.optional ? `, ${t('agenda-optional')}` : ''}</span>
        {/if}
        {#if isNarrow.current}<div class="row push"><Pace /></div>{/if}
      </div>
    {/if}
    <Words small={work === 'results'} />
    {#if isNarrow.current}{@render clock()}{/if}
    {#if latest.moment.is === 'welcome' && !latest.view.people.length}<HeadCount />{/if}
    {#if latest.moment.is === 'practise' && !values.printed && !latest.isOnPhones}<div><CarriedSheets /></div>{/if}
    {#if latest.moment.is !== 'talk'}<Notices />{/if}
    <MadeFiles {maker} />
    {#if work === 'results'}
      <Results {chosen} />
    {:else if work === 'seats'}
      <Seats tables={board.view?.tables ?? []} />
    {:else if work === 'calls'}
      <Calls />
    {:else}
      <div class="board large"><Board screen={board} /></div>
    {/if}
    <RingChoice />
    <TalkFields />

    {#snippet aside()}
      {#if !isNarrow.current}{@render clock()}{/if}
      {#if work === 'results' && hasSecondScreen && !isNarrow.current}
        <div class="board small"><Board screen={board} /></div>
      {/if}
      <Notes />
      {#if latest.moment.is === 'welcome' && hasSecondScreen && shell.computer}
        <!-- A browser may not have let the window open by itself. -->
        <BoardButton />
        <p class="hint">{t('open-board-hint')}</p>
      {/if}
    {/snippet}

    {#snippet footer()}<CueButtons {maker} />{/snippet}
  </Layout>
{/if}

<style>
  .clock {
    gap: 6px;
    padding: 6px 8px;
  }
  .board {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .large {
    flex: 1;
    min-height: 200px;
  }
  .small {
    flex: none;
    height: 140px;
  }
  @media (max-width: 799px) {
    .large {
      flex: none;
      height: 75vw;
      max-height: 420px;
    }
  }
</style>
