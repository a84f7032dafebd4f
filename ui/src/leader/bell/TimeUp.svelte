<!-- @component Says across the window that the time is up, as the bell may not be heard and the clock not be in view. -->
<script lang="ts">
  import { secondsLeft } from '../../countdown';
  import Icon from '../../design/Icon.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';

  const { latest } = getApp();
  const t = getSay();
</script>

{#if secondsLeft(latest.screen.board.clock) === 0}
  <p class="time-up" role="alert"><Icon name="bell" /> {t('board-time-up')}</p>
{/if}

<style>
  p {
    flex: none;
    padding: 2px 12px;
    font-size: 1.3em;
    font-weight: 700;
    color: var(--on-gold);
    text-align: center;
    background: var(--gold);
  }
  :global(dialog) > p {
    border-radius: var(--radius);
  }
  @media (max-height: 420px) {
    p {
      padding-block: 0;
      font-size: 1em;
    }
  }
</style>
