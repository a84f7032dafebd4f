<!-- @component The tables. Choosing one player and then another swaps them, by mouse or keyboard alike. -->
<script lang="ts">
  import { tick } from 'svelte';
  import RingName from '../../design/RingName.svelte';
  import { byRing } from '../../design/rings.svelte';
  import TableName from '../../design/TableName.svelte';
  import type { Command } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import { inSeatOrder } from '../seats';

  const { latest, commands } = getApp();
  const t = getSay();
  const { tables, people, stage } = $derived(latest.view);
  const groups = $derived(new Map(people.map((person) => [person.id, person.group])));
  const stayers = $derived(people.filter(({ stays }) => stays).map(({ id }) => id));
  let chosen = $state.raw<{ id: number; table: number }>();

  async function change(command: Command): Promise<void> {
    const moved = chosen?.id;
    chosen = undefined;
    await commands.run(command);
    await tick();
    document.getElementById(`seat-${moved}`)?.focus();
  }

  function choose(id: number, table: number): void {
    if (chosen && chosen.table !== table) void change({ do: 'swap', a: chosen.id, b: id, anyway: false });
    else chosen = chosen?.id === id ? undefined : { id, table };
  }

  function cancelOnEscape({ key }: KeyboardEvent): void {
    if (key === 'Escape') chosen = undefined;
  }
</script>

<svelte:window onkeydown={cancelOnEscape} />

{#if stage !== 'talk'}
  <p class="hint" role="status">
    {chosen ? t('seating-chosen', { name: latest.label(chosen.id) }) : t('seating-hint')}
  </p>
{/if}
<div class="cards seating">
  {#each byRing(tables, ({ number }) => number) as { ring, items } (ring)}
    <RingName {ring} />
    {#each items as { number, players, dealer } (number)}
      <section class="panel">
        <div class="row spread head">
          <h3><TableName table={number} /></h3>
          {#if chosen && chosen.table !== number}
            {const id = $derived(chosen.id)}
            <button class="quiet" onclick={() => change({ do: 'move', id, table: number, anyway: false })}>
              {t('seating-move-here')}
            </button>
          {/if}
        </div>
        {#each inSeatOrder(players) as { id, label } (id)}
          <button
            id="seat-{id}"
            class="seat"
            disabled={stage === 'talk'}
            aria-pressed={chosen?.id === id}
            onclick={() => choose(id, number)}
          >
            <bdi>{label}</bdi>
            {#if id === dealer}<span class="badge">{t('deals')}</span>{/if}
            {#if stayers.includes(id)}<span class="badge">{t('person-stays-mark')}</span>{/if}
            <bdi class="hint push">{groups.get(id)}</bdi>
          </button>
        {/each}
      </section>
    {/each}{/each}
</div>

<style>
  .cards {
    --least: 185px;
  }
  .panel {
    padding: 6px;
  }
  .head {
    min-height: 26px;
    padding-left: 6px;
  }
  .seat {
    display: flex;
    align-items: center;
    gap: 5px;
    width: 100%;
    min-height: 27px;
    padding: 1px 6px;
    text-align: left;
    border-color: transparent;
  }
  .seat:disabled {
    opacity: 1;
  }
  .seat .hint {
    flex-shrink: 100;
    overflow: hidden;
    font-size: 0.8em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @media (max-width: 799px) {
    .cards {
      --least: 160px;
    }
  }
</style>
