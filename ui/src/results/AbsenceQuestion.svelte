<!-- @component Asks whether somebody whom the typing has passed over is on the slip after all. -->
<script lang="ts">
  import { getSay } from '../wording/context';
  import { ABSENT, type Column, type Row, type Tally } from './tally.svelte';

  interface Props {
    tally: Tally;
    column: Column;
    row: Row;
    /** Called when the player was absent, so that the column is ready to be saved. */
    onabsent: (column: Column) => void;
    /** Called when the player did play. Their cell is then open, and is the next to be typed. */
    onpresent: (column: Column, row: Row) => void;
  }

  const { tally, column, row, onabsent, onpresent }: Props = $props();
  const t = getSay();

  /** The columns that the player may have played in: this one, and perhaps later rounds. */
  const possible = $derived(
    tally.columns
      .slice(column.position)
      .filter((other) => other === column || (other.round !== null && other.maybe_played.includes(row.id))),
  );

  /** Either answer takes the question away, and its props with it, so both are given as arguments. */
  function answerNo(column: Column, row: Row): void {
    tally.type(column, row, ABSENT);
    onabsent(column);
  }

  function answerYes(column: Column, row: Row, played: Column[]): void {
    tally.makeRoom(played, row);
    onpresent(column, row);
  }
</script>

<div class="row warning absence" role="alert" tabindex="-1">
  <p>{t('count-absent-question', { name: row.label })}</p>
  <button onclick={() => answerNo(column, row)}>{t('count-absent-no')}</button>
  {#each possible as { position, round }, index (position)}
    <button onclick={() => answerYes(column, row, possible.slice(0, index + 1))}>
      {round && possible.length > 1 ? t('count-absent-until', { round }) : t('count-absent-yes')}
    </button>
  {/each}
</div>
