<!-- @component All that the board says when people change table, for a leader to call out. -->
<script lang="ts">
  import { arrivalsOf } from '../../board/moves';
  import RingName from '../../design/RingName.svelte';
  import { byRing, ringOf } from '../../design/rings.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import HoldUp from './HoldUp.svelte';

  const { latest } = getApp();
  const t = getSay();
  const board = $derived(latest.screen.board.view);
  const moves = $derived(board ? arrivalsOf(board) : []);
  const rings = $derived(byRing(moves, ({ to }) => to));
  let holdsUp = $state(false);
</script>

{#if board && (board.game > 1 || moves.length)}
  <section class="panel calls">
    <div class="row spread">
      <h3>{t('calls-title')}</h3>
      {#if moves.length}<button name="hold-up" onclick={() => (holdsUp = true)}>{t('calls-hold-up')}</button>{/if}
    </div>
    {#each rings as { ring, items } (ring)}
      {#if ring}<h4><RingName {ring} /></h4>{/if}
      <ul class="cards moves">
        {#each items as { label, to, tie }, index (index)}
          <li>
            <b><bdi>{label}</bdi></b> → {t('board-to', { table: to })}
            {#if tie}<abbr class="hint" title={t('board-tie')}>{t('board-tie-mark')}</abbr>{/if}
          </li>
        {:else}
          <li>{t('board-nobody-moves')}</li>
        {/each}
      </ul>
      <ul class="hint">
        {#each board.tables.filter(({ number }) => ringOf(number) === ring) as { number, players, dealer } (number)}
          <li>{t('calls-table', { table: number, names: players, dealer })}</li>
        {/each}
      </ul>
    {/each}
  </section>
  {#if holdsUp}<HoldUp moves={rings.flatMap(({ items }) => items)} onclose={() => (holdsUp = false)} />{/if}
{/if}

<style>
  h4,
  ul {
    margin: 6px 0 0;
  }
  .moves {
    --least: 270px;
    gap: 2px 10px;
    font-size: 1.2em;
  }
</style>
