<script lang="ts">
  import { onChange } from '../../on-change.svelte';
  import PlayingCard, { cardName } from '../../PlayingCard.svelte';
  import type { Card, RagnarokScene } from '../../protocol';
  import CardBack from '../../table/CardBack.svelte';
  import Captioned from '../../table/Captioned.svelte';
  import { getTable, type SeatButton } from '../../table/context';
  import Key from '../../table/Key.svelte';
  import { arrive } from '../../table/motion';
  import type { SeatStatus } from '../../table/Chair.svelte';
  import TableLayout from '../../table/TableLayout.svelte';
  import { actionsOfKind, isSameCard, latestNewsOf, latestStep, ownHand } from '../../table/view';
  import { getSay } from '../../wording/context';
  import Declaration from './Declaration.svelte';

  const { scene }: { scene: RagnarokScene } = $props();
  const t = getSay();
  const { act, table } = $derived.by(getTable());
  const { view, names } = $derived(table);
  const declared = $derived(latestNewsOf(view, 'declared'));
  const exchanged = $derived(latestNewsOf(view, 'exchanged'));
  // Ragnarok changes every hand, so a swap from before it explains nothing.
  const swappedWithViewer = $derived.by(() => {
    const news = table.recap.map((item) => item.news);
    const since = news.slice(news.findLastIndex(({ code }) => code === 'declared') + 1);
    return since.filter((news) => news.code === 'exchanged').findLast(({ other }) => other === view.seat);
  });
  const swapped = $derived(latestNewsOf(view, 'swapped'));

  let picked = $state.raw<Card>();
  onChange(
    () => `${view.seat} ${latestStep(view)}`,
    () => (picked = undefined),
  );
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
  const prompt = $derived.by(() => {
    const name = names[scene.turn];
    if (view.seat === null) return t('ragnarok-any-offer', { name });
    if (exchanges.length) return t('ragnarok-pick-rival');
    return t(`ragnarok-${declaration ? 'ready' : scene.phase}`, { name });
  });
  const tip = $derived.by(() => {
    if (scene.phase !== 'turn') return scene.phase === 'offer' ? t('ragnarok-tip-offer') : undefined;
    if (declaration) return t('ragnarok-tip-declare');
    if (scene.winners !== null) return t('ragnarok-tip-alone');
    const exchange = actionsOfKind(view, 'exchange')[0];
    return exchange ? t('ragnarok-tip-exchange', { card: cardName(exchange.card, t) }) : t('ragnarok-tip-turn');
  });
  /** At a larger table, a phone has no room for the deck beside the advice, nor for either beside the swap buttons. */
  const MOST_WITH_ROOM = 6;
  const hasWinner = $derived(scene.set.length === 3);

  const hasLost = (seat: number): boolean => scene.winners !== null && scene.teams[seat] !== scene.winners;

  function status(seat: number): SeatStatus {
    const team = scene.teams[seat];
    return hasLost(seat)
      ? { team, out: true, note: t('out'), mood: 'glum' }
      : { team, note: t('ragnarok-team', { team }) };
  }

  function score(seat: number): string {
    if (scene.winners === null) return status(seat).note;
    return t(hasLost(seat) ? 'ragnarok-lost-part-one' : 'ragnarok-won-part-one');
  }

  function seatButton(seat: number): SeatButton | undefined {
    const exchange = exchanges.find((exchange) => exchange.with === seat);
    if (!exchange) return undefined;
    const label = t('ragnarok-exchange', { name: names[seat] });
    return { name: 'exchange', word: t('ragnarok-exchange-short'), label, press: () => act(exchange) };
  }
</script>

{#snippet moment()}{#if declared}<Declaration news={declared} teams={scene.teams} />{/if}{/snippet}

<TableLayout
  {prompt}
  {tip}
  {handControl}
  {status}
  {seatButton}
  remark={swappedWithViewer && t('ragnarok-swapped-with-you', { name: names[swappedWithViewer.seat] })}
  progress={t(scene.winners === null ? 'ragnarok-part-one' : 'ragnarok-part-two')}
  verdict={{
    rule: t(hasWinner ? 'ragnarok-outcome' : 'ragnarok-outcome-level'),
    score,
    cards: hasWinner ? scene.set : undefined,
  }}
  moment={declared && moment}
>
  <div class={['lying', { crowded: names.length > MOST_WITH_ROOM, swapping: exchanges.length }]}>
    {#if scene.phase === 'hold'}
      <Captioned caption={t('ragnarok-set')} won wide>
        {#each scene.set as card, at (at)}<PlayingCard {card} isSmall />{/each}
      </Captioned>
    {:else}
      <span class="deck" data-source="deck" role="img" aria-label={t('cards', { count: scene.deck })}>
        {#key latestStep(view)}
          {#if swapped}<span class="under" {@attach arrive(swapped.seat)}><CardBack /></span>{/if}
        {/key}
        <CardBack />
      </span>
      {#key latestStep(view)}
        {#if exchanged}<span {@attach arrive(exchanged.seat)}><PlayingCard card={exchanged.card} /></span>{/if}
      {/key}
      <div class="advice">
        {#if table.hint.completing.length}
          <p class="why beside">{t('ragnarok-completing', { count: table.hint.completing.length })}</p>
          <p class="completing">
            {#each table.hint.completing as card, at (at)}<PlayingCard {card} isSmall />{/each}
          </p>
        {:else if table.hint.counting.length && !table.explanation}
          <p class="why">{t('ragnarok-star')}</p>
        {/if}
        {#if table.explanation && !declaration}<p class="why rule">{t.coded('explain', table.explanation)}</p>{/if}
      </div>
    {/if}
  </div>

  {#snippet controls()}
    {#if scene.phase === 'offer'}
      <button class="last" name="pass" aria-keyshortcuts="N" onclick={() => act({ do: 'pass' })}>
        {t('ragnarok-no-offer')}
        <Key key="N" />
      </button>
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
        <button
          class={['first', { primary: !declaration && !isSpecial }]}
          name="swap"
          onclick={() => act({ do: 'swap', card })}
        >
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
  .lying {
    display: flex;
    align-items: center;
    gap: 0.8em;
  }
  .advice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 2px 0.4em;
    max-width: 22em;
  }
  .lying .advice .beside {
    flex: 1 1 8em;
  }
  .advice:not(:has(p)) {
    display: none;
  }
  @container (max-width: 400px) {
    .crowded.swapping,
    .crowded:has(.advice p) .deck {
      display: none;
    }
  }
  .completing {
    --card-width: max(25px, 2.2em * var(--shrink, 1));
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 3px;
  }
  .rule {
    font-weight: 700;
    color: var(--gold);
  }
  .under {
    position: absolute;
    z-index: -1;
  }
</style>
