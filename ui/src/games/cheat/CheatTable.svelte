<script lang="ts">
  import { onChange } from '../../on-change.svelte';
  import PlayingCard, { rankLetter } from '../../PlayingCard.svelte';
  import type { Card, CheatScene } from '../../protocol';
  import CardBack from '../../table/CardBack.svelte';
  import Captioned from '../../table/Captioned.svelte';
  import { getTable } from '../../table/context';
  import type { SeatStatus } from '../../table/Chair.svelte';
  import Key from '../../table/Key.svelte';
  import { arrive } from '../../table/motion';
  import TableLayout from '../../table/TableLayout.svelte';
  import { actionsOfKind, claim, latestNewsOf, ownHand, recapOf, type NewsOf } from '../../table/view';
  import { getSay } from '../../wording/context';
  import { isolated } from '../../wording/say';
  import Call from './Call.svelte';
  import TurnedUp from './TurnedUp.svelte';

  const { scene }: { scene: CheatScene } = $props();
  const t = getSay();
  const { act, table, isShared } = $derived.by(getTable());
  const { view, names } = $derived(table);
  const ranks = $derived(actionsOfKind(view, 'lay').map((lay) => lay.rank));
  const last = $derived(scene.claims.at(-1));
  const called = $derived(latestNewsOf(view, 'called'));
  const pile = $derived(scene.claims.reduce((sum, { count }) => sum + count, scene.opening ? 1 : 0));

  let chosen = $state<number[]>([]);
  let named = $state<number>();
  const cards = $derived(ownHand(view).filter((_, at) => chosen.includes(at)));
  const rank = $derived(scene.due ?? named ?? cards.find((card) => card.rank)?.rank ?? 1);

  onChange(
    () => JSON.stringify([view.seat, ownHand(view)]),
    () => {
      chosen = [];
      named = undefined;
    },
  );

  const handControl = $derived({
    chosen,
    canPick: () => ranks.length > 0,
    pick(_: Card, at: number) {
      if (chosen.includes(at)) chosen = chosen.filter((other) => other !== at);
      else if (chosen.length < scene.most) chosen = [...chosen, at];
    },
  });
  const prompt = $derived.by(() => {
    if (view.race && last) return t('cheat-doubt', { name: names[last.seat], claim: claim(last.count, last.rank, t) });
    if (chosen.length === scene.most) return t('cheat-most', scene);
    return scene.due ? t('cheat-lay-due', { ranks: t('rank-many', { rank }) }) : t('cheat-lay-any');
  });

  const JOKER = 0;
  const tip = $derived.by(() => {
    if (view.race) return t('cheat-tip-call');
    if (!scene.due) return t('cheat-tip-any');
    const passesForDue = (card: Card): boolean => card.rank === scene.due || card.rank === JOKER;
    return t(ownHand(view).some(passesForDue) ? 'cheat-tip-truth' : 'cheat-tip-bluff');
  });

  const takerOf = ({ lied, seat, other }: NewsOf<'called'>): number => (lied ? other : seat);
  const hasTakenPile = $derived(recapOf(table, 'called').some((call) => takerOf(call) === view.seat));

  function cardsLeft(seat: number): string {
    return scene.out.includes(seat) ? t('cheat-no-cards') : t('cards', { count: view.hands[seat]?.count });
  }

  function status(seat: number): SeatStatus {
    const place = scene.out.indexOf(seat) + 1;
    if (place) return { out: true, note: t('place', { place }), mood: 'glad' };
    return { note: cardsLeft(seat), mood: called && takerOf(called) === seat ? 'glum' : undefined };
  }
</script>

{#snippet moment()}{#if called}<Call news={called} />{/if}{/snippet}

<TableLayout
  {prompt}
  {tip}
  {handControl}
  {status}
  remark={isShared && hasTakenPile && !view.race ? t('cheat-took-pile') : undefined}
  progress={t('cheat-pile', { count: pile })}
  verdict={{ rule: t('cheat-outcome'), score: cardsLeft }}
  moment={called && moment}
>
  {#if called}
    <TurnedUp news={called} />
  {:else}
    {#if pile > (last?.count ?? 0)}
      <Captioned caption={t('cards', { count: pile - (last?.count ?? 0) })}>
        {#if scene.opening && scene.claims.length < 2}<PlayingCard card={scene.opening} />{:else}<CardBack />{/if}
      </Captioned>
    {/if}
    {#key scene.claims.length}
      {#if last}
        <div class="claim" {@attach arrive(last.seat)}>
          <Captioned caption="{isolated(names[last.seat])}: {claim(last.count, last.rank, t)}" wide>
            {#each { length: last.count }, at (at)}
              {const card = $derived(view.seat === null ? last.cards?.[at] : undefined)}
              <span class="laid">
                {#if card}<PlayingCard {card} />{:else}<CardBack />{/if}
              </span>
            {/each}
          </Captioned>
        </div>
      {/if}
    {/key}
  {/if}
  {#if !called}
    <p class="due"><small>{t('cheat-next')}</small> {scene.due ? rankLetter(scene.due, t) : '?'}</p>
  {/if}

  {#snippet controls()}
    {#if view.race}
      <button class="primary first" name="call" aria-keyshortcuts="C" onclick={() => act({ do: 'call' })}>
        {t('cheat-call')}
        <Key key="C" />
      </button>
      <button class="last" name="pass" aria-keyshortcuts="N" onclick={() => act({ do: 'pass' })}>
        {t('cheat-pass')}
        <Key key="N" />
      </button>
    {:else}
      {#if ranks.length > 1 && cards.length}
        <select
          class="first"
          aria-label={t('cheat-claim-rank')}
          value={rank}
          onchange={({ currentTarget }) => (named = Number(currentTarget.value))}
        >
          {#each ranks as value (value)}<option {value}>{t('rank-many', { rank: value })}</option>{/each}
        </select>
      {/if}
      <button
        class={['centre', { primary: cards.length }]}
        name="lay"
        aria-disabled={!cards.length}
        onclick={() => act({ do: 'lay', cards, rank })}
      >
        {cards.length ? t('cheat-lay', { claim: claim(cards.length, rank, t) }) : t('cheat-lay-none')}
      </button>
    {/if}
  {/snippet}
</TableLayout>

<style>
  .laid:not(:last-child) {
    width: calc(var(--card-width) * 0.4);
  }
  .claim {
    font-weight: 700;
  }
  .due {
    display: grid;
    place-content: center;
    width: 2.4em;
    height: 2.4em;
    font-size: 1.8em;
    font-weight: 700;
    line-height: 1;
    border: 2px solid #ffffff80;
    border-radius: 50%;
  }
  small {
    font-size: max(11px, 0.42em);
    font-weight: 400;
  }
  select {
    min-height: 40px;
    color: var(--ink);
  }
</style>
