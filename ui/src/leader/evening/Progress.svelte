<!-- @component Which third of the evening it is: before the games, a game, or the talk. -->
<script lang="ts">
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';

  const { latest } = getApp();
  const t = getSay();
  const { stage, game } = $derived(latest.view);
  const parts = $derived.by(() => {
    const { games } = latest.evening.values;
    return [
      { words: t('cue-before'), isNow: stage !== 'play' && stage !== 'talk' },
      { words: t('games-title', { game: Math.min(game, games), games }), isNow: stage === 'play' },
      { words: t('page-talk'), isNow: stage === 'talk' },
    ];
  });
</script>

<ol class="progress">
  {#each parts as { words, isNow }, index (index)}<li aria-current={isNow && 'step'}>{words}</li>{/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 4px;
    margin: 0 auto;
    white-space: nowrap;
  }
  li {
    padding: 2px 12px;
    border-radius: 14px;
  }
  [aria-current='step'] {
    font-weight: 700;
    color: var(--ink);
    background: var(--paper);
  }
</style>
