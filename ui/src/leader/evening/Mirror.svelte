<!-- @component A cue on a screen that the room sees too. It is the board, with the leader's part along its foot. -->
<script lang="ts">
  import Board from '../../board/Board.svelte';
  import { getApp } from '../app';
  import Bar from '../Bar.svelte';
  import { isTouch } from '../device';
  import Faults from '../Faults.svelte';
  import { ChosenTable } from '../games/chosen-table.svelte';
  import ResultStrip from '../games/ResultStrip.svelte';
  import TableButtons from '../games/TableButtons.svelte';
  import TableKeypad from '../games/TableKeypad.svelte';
  import Notices from '../Notices.svelte';
  import { FileMaker } from '../print/files.svelte';
  import MadeFiles from '../print/MadeFiles.svelte';
  import CarriedSheets from './CarriedSheets.svelte';
  import Clock from './Clock.svelte';
  import CueButtons from './CueButtons.svelte';
  import HeadCount from './HeadCount.svelte';
  import Pace from './Pace.svelte';
  import RingChoice from './RingChoice.svelte';
  import TalkFields from './TalkFields.svelte';
  import Words from './Words.svelte';

  const { latest } = getApp();
  const maker = new FileMaker();
  const chosen = new ChosenTable(latest);
  const { current, values } = $derived(latest.evening);
</script>

{#snippet cue()}
  <Words small />
  {#if latest.moment.is === 'welcome' && !latest.view.people.length}<HeadCount />{/if}
  {#if latest.moment.is === 'practise' && !values.printed && !latest.isOnPhones}<div><CarriedSheets /></div>{/if}
  {#if latest.moment.is !== 'talk'}<Notices />{/if}
  <RingChoice />
  <TalkFields />
  <MadeFiles {maker} />
{/snippet}

<div class={['mirror', { 'has-keypad': chosen.form }]}>
  <svelte:element this={chosen.form ? 'div' : 'main'} class="board">
    <Board screen={latest.screen.board} />
  </svelte:element>
  {#if chosen.form}
    <TableKeypad form={chosen.form} ondone={() => chosen.close()} />
  {:else}
    <footer>
      <div class="stack strip">
        {#if latest.takesResults && !isTouch.current}
          {#key latest.view.game}<ResultStrip>{@render cue()}</ResultStrip>{/key}
        {:else}
          {@render cue()}
          {#if latest.takesResults}<TableButtons {chosen} />{/if}
        {/if}
      </div>
      <Faults />
      <Bar atFoot>
        <Pace />
        {#if current.has_clock || (latest.isOnPhones && latest.moment.is === 'moves')}<Clock />{/if}
        <CueButtons {maker} />
      </Bar>
    </footer>
  {/if}
</div>

<style>
  .mirror {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .board {
    flex: 1 1 0;
    min-width: 0;
    min-height: 25%;
  }
  .has-keypad > :global(main) {
    flex: 0 1 auto;
  }
  footer {
    display: flex;
    flex-direction: column;
    min-height: 0;
    background: var(--card);
    border-top: 1px solid var(--line);
  }
  .strip {
    gap: 4px;
    padding: 4px 8px;
    overflow: auto;
  }
  .strip:not(:has(*)) {
    display: none;
  }
  @media (orientation: landscape) {
    .has-keypad {
      flex-direction: row;
    }
    .has-keypad > :global(main) {
      width: 320px;
    }
  }
</style>
