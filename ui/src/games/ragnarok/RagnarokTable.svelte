<script lang="ts">
  import PlayingCard from '../../PlayingCard.svelte';
  import type { Card, RagnarokScene } from '../../protocol';
  import CardBack from '../../table/CardBack.svelte';
  import Captioned from '../../table/Captioned.svelte';
  import { getTable } from '../../table/context';
  import { arrive, turnOver } from '../../table/motion';
  import type { SeatStatus } from '../../table/OtherPlayer.svelte';
  import TableLayout from '../../table/TableLayout.svelte';
  import { actionsOfKind, isSameCard, latestNewsOf, ownHand } from '../../table/view';
  import { getSay } from '../../wording/context';

  const { scene }: { scene: RagnarokScene } = $props();
  const t = getSay();
  const { act, table } = $derived.by(getTable());
  const { view, names } = $derived(table);
  const played = $derived(latestNewsOf(view, 'declared') ?? latestNewsOf(view, 'exchanged'));
  const swapped = $derived(latestNewsOf(view, 'swapped'));

  let picked = $state.raw<Card>();
  const card = $derived(ownHand(view).find((held) => isSameCard(held, picked)));
  const exchanges = $derived(actionsOfKind(view, 'exchange').filter((exchange) => isSameCard(exchange.card, card)));
  const isSpecial = $derived(table.special_ranks.some((rank) => rank === card?.rank));
  const declaration = $derived(actionsOfKind(view, 'declare')[0]);

  const handControl = $derived({
    chosen: scene.phase === 'turn' ? [ownHand(view).findIndex((held) => isSameCard(held, card))] : undefined,
    canPick: (held: Card) => view.actions.some((action) => 'card' in action && isSameCard(action.card, held)),
    pick(held: Card) {
      if (scene.phase === 'turn') picked = isSameCard(held, card) ? undefined : held;
      else act({ do: scene.phase, card: held });
    },
  });
  const prompt = $derived(t(`ragnarok-${declaration ? 'ready' : scene.phase}`, { name: names[scene.turn] }));

  function status(seat: number): SeatStatus {
    const team = scene.teams[seat];
    const out = scene.winners !== null && team !== scene.winners;
    return { team, out, note: out ? t('out') : t('ragnarok-team', { team }) };
  }
</script>

<TableLayout
  {prompt}
  {handControl}
  {status}
  progress={t(scene.winners === null ? 'ragnarok-part-one' : 'ragnarok-part-two')}
>
  {#if !view.places && !exchanges.length}
    <Captioned caption={t('cards', { count: scene.deck })}>
      <span class="deck" data-source="deck">
        {#key view.news.at(-1)?.step}
          {#if swapped}<span class="under" {@attach arrive(swapped.seat)}><CardBack /></span>{/if}
        {/key}
        <CardBack />
      </span>
    </Captioned>
  {/if}
  {#if exchanges.length}
    <div class="exchanges">
      {#each exchanges as exchange (exchange.with)}
        <button name="exchange" onclick={() => act(exchange)}>
          {t('ragnarok-exchange', { name: names[exchange.with] })}
        </button>
      {/each}
    </div>
  {:else if table.explanation && !declaration && !view.places}
    <p class="legend why">{t.coded('explain', table.explanation)}</p>
  {:else if table.hint.length && !view.places && !played}
    <p class="legend">{t('ragnarok-star')}</p>
  {/if}
  {#if played && !exchanges.length}
    {#key view.news.at(-1)?.step}
      <div {@attach arrive(played.seat)}>
        <Captioned caption={names[played.seat] ?? ''}><PlayingCard card={played.card} /></Captioned>
      </div>
    {/key}
  {/if}
  {#if scene.set.length && (view.places ? scene.set.length === 3 : scene.phase === 'hold' || latestNewsOf(view, 'part-two'))}
    <Captioned caption={t('ragnarok-set')} won wide>
      {#each scene.set as card, at (at)}<span {@attach turnOver}><PlayingCard {card} /></span>{/each}
    </Captioned>
  {/if}

  {#snippet controls()}
    {#if scene.phase === 'offer'}
      <button class="last" name="pass" data-first onclick={() => act({ do: 'pass' })}>{t('ragnarok-no-offer')}</button>
    {:else if scene.phase === 'turn'}
      {#if declaration}
        <button class="primary centre" name="declare" data-first onclick={() => act(declaration)}>
          {t('ragnarok-declare')}
        </button>
      {:else if card && isSpecial && !exchanges.length && scene.winners === null}
        <button class="centre" aria-disabled="true" onclick={() => act({ do: 'declare', card })}>
          {t('ragnarok-declare')}
        </button>
      {/if}
      {#if card}
        <button class={['first', { primary: !declaration }]} name="swap" onclick={() => act({ do: 'swap', card })}>
          {t('ragnarok-swap')}
        </button>
      {/if}
      <button class="last" name="keep" onclick={() => act({ do: 'keep' })}>{t('ragnarok-keep')}</button>
    {/if}
  {/snippet}
</TableLayout>

<style>
  .deck {
    display: grid;
    isolation: isolate;
    border-radius: 6px;
    box-shadow:
      2px 2px #ddd,
      4px 4px #aaa;
  }
  .legend {
    width: 100%;
    font-size: max(12px, 0.8em);
  }
  .why {
    font-weight: 700;
    color: var(--gold);
  }
  .exchanges {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  .exchanges button {
    min-height: 44px;
    padding: 2px 6px;
    font-weight: 700;
    line-height: 1.1;
    overflow-wrap: anywhere;
    color: var(--ink);
  }
  .under {
    position: absolute;
    z-index: -1;
  }
</style>
