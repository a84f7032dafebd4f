<!-- @component Whether the evening is on time. One that is late is offered a game less, and never a shorter talk. -->
<script lang="ts">
  import { currentTime } from '../../countdown';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import { minutesLate } from './pace';

  /** A smaller delay is soon made up, and is not worth a leader's worry. */
  const MINUTES_WORTH_SAYING = 3;
  const { latest, commands } = getApp();
  const t = getSay();
  const { due, can_drop_game, values } = $derived(latest.evening);
  const minutes = $derived(minutesLate(due, latest.screen.board.clock, currentTime()));
</script>

{#if minutes !== null && minutes < MINUTES_WORTH_SAYING}
  <span class="pace">{t('pace-on-time')}</span>
{:else if minutes !== null}
  <span class="pace late">{t('pace-late', { minutes })}</span>
  <!-- How much the games must give is known only once the practice is over. -->
  {#if can_drop_game && latest.view.stage !== 'practise'}
    <button name="drop-game" onclick={() => commands.run({ do: 'games-tonight', games: values.games - 1 })}>
      {t('pace-drop')}
    </button>
  {/if}
{/if}

<style>
  span {
    white-space: nowrap;
  }
  .late {
    padding: 1px 8px;
    font-weight: 700;
    color: var(--on-gold);
    background: var(--gold);
    border-radius: 12px;
  }
</style>
