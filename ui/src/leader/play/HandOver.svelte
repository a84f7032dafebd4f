<!-- @component What a shared screen shows between turns. A hand opens only here, after everyone else is told to look away. -->
<script lang="ts">
  import { GAMES } from '../../games';
  import { onChange } from '../../on-change.svelte';
  import { getTable } from '../../table/context';
  import Key from '../../table/Key.svelte';
  import Portrait from '../../table/Portrait.svelte';
  import Recap from '../../table/Recap.svelte';
  import { getSay } from '../../wording/context';
  import { getLocalGame } from './local-game.svelte';

  /** `prompt` is the game's own line on a chance that is open to several. */
  const { prompt }: { prompt: string } = $props();
  const localGame = getLocalGame();
  const t = getSay();
  const { table } = $derived.by(getTable());
  const { view, names, bots, recap } = $derived(table);
  const people = $derived(view.awaited.filter((seat) => !bots[seat]));
  const isCall = $derived(GAMES[view.scene.game].hasCalls);

  /** Those of whom one wants to see their cards before deciding on a chance. */
  let wanting = $state<number[]>([]);
  onChange(
    () => view.step,
    () => (wanting = []),
  );
  const offered = $derived(view.race ? wanting : people.slice(0, 1));

  function look(seat: number | null): void {
    wanting = [];
    void localGame.ask({ to: 'look', seat });
  }

  /** Keeps the focus in the table when the button that has it goes, without putting it on one that shows a hand. */
  function want(seats: number[], { currentTarget }: { currentTarget: HTMLElement }): void {
    currentTarget.closest<HTMLElement>('.own')?.focus();
    wanting = seats;
  }
</script>

{#if view.seat !== null}
  {#if view.race && people[0] !== undefined}
    <p class="said">{t(isCall ? 'hand-over-next' : 'hand-over-may-offer', { name: names[people[0]] })}</p>
  {:else if view.awaited[0] !== undefined}
    <p class="said">{t('hand-over-next', { name: names[view.awaited[0]] })}</p>
  {/if}
  <button class="primary" name="hide" data-first onclick={() => look(null)}>{t('hand-over-hide')}</button>
{:else if offered.length}
  {const isOne = $derived(offered.length === 1)}
  <div class="stack turn">
    <p class="said" role="status">{isOne ? t('hand-over', { name: names[offered[0] ?? 0] }) : t('hand-over-any')}</p>
    <div class={['row choices', { several: !isOne }]}>
      {#each offered as seat (seat)}
        {const label = $derived(t('hand-over-show', { name: names[seat] }))}
        <button class={{ primary: isOne }} name="look" data-weighty aria-label={label} onclick={() => look(seat)}>
          <Portrait {seat} isBot={false} />
          {#if isOne}{label}{:else}<bdi>{names[seat]}</bdi>{/if}
        </button>
      {/each}
      {#if view.race}<button name="back" onclick={(event) => want([], event)}>{t('learn-back')}</button>{/if}
    </div>
  </div>
  {#if recap.length}<div class="missed"><Recap /></div>{/if}
{:else if people.length}
  <p class="said" role="status">{prompt}</p>
  {#if isCall}
    <p class="how">{t('hand-over-call')}</p>
    <button name="want" onclick={(event) => want(people, event)}>{t('hand-over-peek')}</button>
  {:else}
    {#each people as seat (seat)}
      <button name="want" onclick={(event) => want([seat], event)}>
        {t('hand-over-offer', { name: names[seat] })}
      </button>
    {/each}
  {/if}
  <button name="pass" data-weighty aria-keyshortcuts="N" onclick={() => localGame.move({ by: 'nobody' })}>
    {t(isCall ? 'hand-over-no-call' : 'ragnarok-no-offer')}
    <Key key="N" />
  </button>
{:else}
  <p>{t('waiting-for', { names: view.awaited.map((seat) => names[seat]) })}</p>
{/if}

<style>
  .said,
  .how {
    width: 100%;
    overflow-wrap: anywhere;
  }
  .said {
    font-weight: 700;
    color: var(--gold);
  }
  .turn {
    gap: 5px;
  }
  .choices {
    justify-content: center;
    gap: 4px;
  }
  .choices button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    padding-block: 0;
    line-height: 1.1;
  }
  .several button {
    max-width: 48%;
    padding-inline: 0.4em;
  }
  .missed {
    display: grid;
    flex: 0 1 30em;
    grid-template-rows: minmax(0, 1fr);
    max-height: calc(27 * var(--high));
  }
</style>
