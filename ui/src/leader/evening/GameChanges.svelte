<!-- @component The ways to depart from the plan while the games are on: more of them, fewer, or no typing. -->
<script lang="ts">
  import type { Command } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';

  const { ondone }: { ondone: () => void } = $props();
  const { latest, commands } = getApp();
  const t = getSay();
  const { stage, game, self_moving } = $derived(latest.view);
  const { can_drop_game, values } = $derived(latest.evening);
  /** A tournament on phones has its own number of games, and needs no typing. */
  const isOnPhones = $derived(latest.isOnPhones);

  async function run(command: Command): Promise<void> {
    if (await commands.run(command)) ondone();
  }
</script>

<div class="row">
  {#if !isOnPhones}
    <button name="add-game" onclick={() => run({ do: 'games-tonight', games: values.games + 1 })}>
      {t('games-add')}
    </button>
  {/if}
  {#if can_drop_game}
    <button onclick={() => run({ do: 'games-tonight', games: values.games - 1 })}>{t('pace-drop')}</button>
  {/if}
  {#if stage === 'play'}<button name="finish" onclick={() => run({ do: 'finish' })}>{t('finish')}</button>{/if}
</div>
{#if stage === 'play' && !self_moving && !latest.guidance.games.game_has_begun}
  <p class="hint">{t('finish-unplayed', { game })}</p>
{/if}
{#if values.seated && !isOnPhones}
  <div class="row">
    <button name="self-moving" onclick={() => run({ do: 'self-moving', on: !self_moving })}>
      {t(self_moving ? 'self-moving-off' : 'self-moving-on')}
    </button>
    {#if !self_moving}<p class="hint">{t('self-moving-hint')}</p>{/if}
  </div>
{/if}
