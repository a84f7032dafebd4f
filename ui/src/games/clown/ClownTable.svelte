<script lang="ts">
  import type { Card, ClownScene } from '../../protocol';
  import Captioned from '../../table/Captioned.svelte';
  import { getTable } from '../../table/context';
  import { pop, turnOver } from '../../table/motion';
  import type { SeatStatus } from '../../table/OtherPlayer.svelte';
  import TableLayout from '../../table/TableLayout.svelte';
  import { actionsOfKind, isSameCard, latestNewsOf, ownHand } from '../../table/view';
  import { getSay } from '../../wording/context';
  import ClownCard from './ClownCard.svelte';
  import Pie from './Pie.svelte';

  const { scene }: { scene: ClownScene } = $props();
  const t = getSay();
  const { act, table } = $derived.by(getTable());
  const { view, names } = $derived(table);
  const inTricks = $derived(scene.tricks_left > 0);
  const showsTrick = $derived(inTricks || latestNewsOf(view, 'took') || latestNewsOf(view, 'nobody-took'));
  const hit = $derived(latestNewsOf(view, 'hit'));
  const canDraw = $derived(actionsOfKind(view, 'draw').length > 0);
  const stillIn = $derived(names.length - scene.out.length);
  const tricks = $derived(scene.tricks.length + scene.tricks_left);

  const handControl = $derived({
    chosen: [ownHand(view).findIndex((card) => isSameCard(card, scene.chosen[view.seat ?? 0]))],
    canPick: () => actionsOfKind(view, 'play').length > 0,
    pick: (card: Card) => act({ do: 'play', card }),
  });

  function status(seat: number): SeatStatus {
    const out = scene.out.includes(seat);
    return { out, note: out ? t('out') : t('clown-kept', { count: scene.kept[seat] }) };
  }
</script>

<TableLayout
  handControl={inTricks ? handControl : undefined}
  {status}
  prompt={inTricks ? t('clown-choose') : t('clown-your-pie', { pies: scene.pies })}
  progress={inTricks ? t('clown-trick', { trick: scene.tricks.length + 1, tricks }) : t('clown-pies')}
>
  {#if showsTrick}
    {#if inTricks && scene.tricks.length}<p class="shown">{t('clown-shown', { trick: scene.tricks.length })}</p>{/if}
    <div class={['line', { small: !inTricks }]}>
      {#each scene.tricks.at(-1) ?? [] as card, seat (`${scene.tricks.length} ${seat}`)}
        <Captioned caption={names[seat] ?? ''} won={scene.taker === seat}>
          <span {@attach turnOver}><ClownCard {card} /></span>
        </Captioned>
      {/each}
    </div>
    {#if table.explanation}<p class="shown why">{t.coded('explain', table.explanation)}</p>{/if}
  {/if}
  {#if hit}
    {#key hit.seat}
      <div {@attach pop}>
        <Captioned caption={names[hit.seat] ?? ''}><Pie face="hit" label={t('clown-hit')} /></Captioned>
      </div>
    {/key}
  {/if}
  {#if !inTricks && !view.places}
    <div class={['line', { small: showsTrick }]}>
      {#each { length: scene.dodges }, at (at)}<span {@attach turnOver}>
          <Pie face="dodge" label={t('clown-dodge')} />
        </span>{/each}
      {#each { length: scene.pies }, at (at)}
        {#if canDraw}
          <button class="pie" data-first onclick={() => act({ do: 'draw' })}>
            <Pie face="pie" label={t('clown-draw')} />
          </button>
        {:else}
          <Pie face="pie" label={t('clown-pie')} />
        {/if}
      {/each}
    </div>
  {/if}

  {#snippet controls()}
    {#if !inTricks}
      {#each ['reshuffle', 'duck'] as const as kind (kind)}
        <button
          class={kind === 'duck' ? 'last' : 'first'}
          name={kind}
          aria-disabled={!actionsOfKind(view, kind).length}
          onclick={() => act({ do: kind })}
        >
          {t(`clown-${kind}`, { count: stillIn })}
        </button>
      {/each}
    {/if}
  {/snippet}
</TableLayout>

<style>
  .line {
    --card-width: calc(min(13.5cqh, 13.5cqw) * var(--shrink, 1));
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    justify-content: center;
    gap: min(0.6em, 1.4cqw);
  }
  .small {
    --card-width: calc(min(8cqh, 12cqw) * var(--shrink, 1));
  }
  .shown {
    width: 100%;
    font-size: max(12px, 0.85em);
  }
</style>
