<!-- @component Warnings about the tables, each with what would put it right. -->
<script lang="ts">
  import { desk, t } from './desk.svelte';
  import { go, place } from './place.svelte';

  const { notices, stage, people } = $derived(desk.view);
  const { mend, tables_printed } = $derived(desk.guidance);
  const printed = $derived(tables_printed.length);
  const playing = $derived(people.filter((person) => person.table !== null).length);
  const midGame = $derived(
    desk.view.tables.some(
      ({ number, players }) =>
        players.some((seat) => seat.counted) && mend.some(({ from, to }) => from === number || to === number),
    ),
  );
</script>

{#each notices as notice, index (index)}
  <div class="warning row">
    <p>{t(`notice-${notice.code}`, notice)}</p>
    {#if notice.code === 'unprinted'}
      {#if place.page !== 'print'}<button onclick={() => go('print')}>{t('page-print')}</button>{/if}
      {#if stage === 'set-up' && notice.tables.every((table) => table > printed) && playing <= printed * 6}
        <button onclick={() => desk.configure({ decks: printed })}>{t('use-printed', { tables: printed })}</button>
      {/if}
    {/if}
  </div>
{/each}
{#if mend.length}
  <div class="warning row mend">
    <p>
      <b>{t('mend-title')}</b>
      {mend.map((step) => t('mend-move', { ...step, name: desk.label(step.id) })).join('; ')}.
      {#if midGame}{t('mend-later')}{/if}
    </p>
    <button onclick={() => desk.run({ do: 'mend', anyway: false })}>{t('mend-apply')}</button>
  </div>
{/if}
