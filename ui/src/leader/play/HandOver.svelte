<!-- @component What a shared laptop shows between turns. No hand is shown until its owner asks for it. -->
<script lang="ts">
  import { GAMES } from '../../games';
  import type { TableScreen } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { getLocalGame } from './local-game.svelte';

  const { table }: { table: TableScreen } = $props();
  const localGame = getLocalGame();
  const t = getSay();
  const { view, names, bots } = $derived(table);
  const people = $derived(view.awaited.filter((seat) => !bots[seat]));
  const isCall = $derived(view.race && GAMES[view.scene.game].hasCalls);

  function call(seat: number): void {
    void localGame.ask({ to: 'act', seat, action: { do: 'call' } });
  }

  function look(seat: number): void {
    void localGame.ask({ to: 'look', seat });
  }

  /** Everyone has a key of their own, so that nobody has to win the mouse to be first. */
  function onkeydown({ key }: KeyboardEvent): void {
    const seat = people.find((seat) => String((seat + 1) % 10) === key);
    if (isCall && view.seat === null && seat !== undefined) call(seat);
  }
</script>

<svelte:window {onkeydown} />

{#if view.seat !== null}
  <button class="primary" name="hide" data-first onclick={() => localGame.ask({ to: 'look', seat: null })}>
    {t('hand-over-hide')}
  </button>
{:else if view.race && people.length}
  {#each people as seat (seat)}
    <span class="pair">
      {#if isCall}
        <button class="primary" name="call" onclick={() => call(seat)}>
          <bdi>{names[seat]}</bdi>: {t('cheat-call')} <kbd>{(seat + 1) % 10}</kbd>
        </button>
      {/if}
      <button name="look" onclick={() => look(seat)}>
        {isCall ? t('hand-over-peek') : t('hand-over-offer', { name: names[seat] })}
      </button>
    </span>
  {/each}
  <button name="pass" data-first onclick={() => localGame.ask({ to: 'all-pass' })}>
    {t(isCall ? 'hand-over-no-call' : 'ragnarok-no-offer')}
  </button>
{:else if people[0] !== undefined}
  {const seat = $derived(people[0])}
  <p><b>{t('hand-over', { name: names[seat] })}</b></p>
  <button class="primary" name="look" data-first onclick={() => look(seat)}>
    {t('hand-over-show', { name: names[seat] })}
  </button>
{:else}
  <p>{t('waiting-for', { names: view.awaited.map((seat) => names[seat]) })}</p>
{/if}

<style>
  .pair {
    display: flex;
    gap: 2px;
  }
  kbd {
    padding: 0 5px;
    font: inherit;
    border: 1px solid;
    border-radius: 4px;
  }
</style>
