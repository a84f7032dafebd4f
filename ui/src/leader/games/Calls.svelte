<!-- @component All that the board says when people change table, for a leader to call out. -->
<script lang="ts">
  import { arrivalsOf } from '../../board/moves';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import { FileMaker } from '../print/files.svelte';
  import MadeFiles from '../print/MadeFiles.svelte';
  import HoldUp from './HoldUp.svelte';

  const { shell, latest } = getApp();
  const t = getSay();
  const board = $derived(latest.screen.board.view);
  const maker = new FileMaker();
  const moves = $derived(board ? arrivalsOf(board) : []);
  let holdsUp = $state(false);
</script>

{#if board && (board.game > 1 || moves.length)}
  <details class="panel calls" open={board.moves_are_new}>
    <summary>{t('calls-title')}</summary>
    {#if moves.length}<button name="hold-up" onclick={() => (holdsUp = true)}>{t('calls-hold-up')}</button>{/if}
    <ul>
      {#each moves as { label, to, tie }, index (index)}
        <li>
          <bdi>{label}</bdi> → {t('board-to', { table: to })}
          {#if tie}<abbr class="hint" title={t('board-tie')}>{t('board-tie-mark')}</abbr>{/if}
        </li>
      {:else}
        <li>{t('board-nobody-moves')}</li>
      {/each}
    </ul>
    <ul class="hint">
      {#each board.tables as { number, players, dealer } (number)}
        <li>{t('calls-table', { table: number, names: players, dealer })}</li>
      {/each}
    </ul>
    {#if shell.computer}<button class="quiet" onclick={() => maker.print(maker.order('moves'))}>
        {t('calls-print')}
      </button>{/if}
    <MadeFiles {maker} />
  </details>
  {#if holdsUp}<HoldUp {moves} onclose={() => (holdsUp = false)} />{/if}
{/if}

<style>
  ul,
  [name='hold-up'] {
    margin-top: 6px;
  }
</style>
