<script lang="ts">
  import { onChange } from '../../on-change.svelte';
  import PlayingCard, { rankLetter } from '../../PlayingCard.svelte';
  import type { Card, CheatScene } from '../../protocol';
  import CardBack from '../../table/CardBack.svelte';
  import Captioned from '../../table/Captioned.svelte';
  import { getTable } from '../../table/context';
  import { arrive, pop, turnOver } from '../../table/motion';
  import TableLayout from '../../table/TableLayout.svelte';
  import { actionsOfKind, claim, latestNewsOf, ownHand } from '../../table/view';
  import { getSay } from '../../wording/context';
  import { isolated } from '../../wording/say';

  const { scene }: { scene: CheatScene } = $props();
  const t = getSay();
  const { act, table } = $derived.by(getTable());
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

  function status(seat: number): { note: string; out: boolean } {
    const place = scene.out.indexOf(seat) + 1;
    return { out: place > 0, note: place ? t('place', { place }) : t('cards', { count: view.hands[seat]?.count }) };
  }

  function onkeydown({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    const isFree = !ctrlKey && !metaKey && !document.querySelector('dialog[open]');
    if (isFree && key.toLowerCase() === 'c' && actionsOfKind(view, 'call').length) act({ do: 'call' });
  }
</script>

<svelte:window {onkeydown} />

<TableLayout {prompt} {handControl} {status} progress={t('cheat-pile', { count: pile })}>
  {#if called}
    {#key called.cards}
      <b class={['stamp', { lied: called.lied }]} {@attach pop}>{t(called.lied ? 'cheat-caught' : 'cheat-honest')}</b>
      <Captioned caption={names[called.other] ?? ''} wide>
        {#each called.cards as card, at (at)}<span class={{ laid: called.cards.length > 4 }} {@attach turnOver}>
            <PlayingCard {card} />
          </span>{/each}
      </Captioned>
    {/key}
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
  {#if !view.places && !called}
    <p class="due"><small>{t('cheat-next')}</small> {scene.due ? rankLetter(scene.due, t) : '?'}</p>
  {/if}

  {#snippet controls()}
    {#if view.race}
      <button class="primary first" name="call" onclick={() => act({ do: 'call' })}>{t('cheat-call')}</button>
      <button class="last" name="pass" data-first onclick={() => act({ do: 'pass' })}>{t('cheat-pass')}</button>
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
    width: 2.6em;
    height: 2.6em;
    font-size: 1.8em;
    font-weight: 700;
    line-height: 1;
    border: 2px solid #ffffff80;
    border-radius: 50%;
  }
  small {
    font-size: 0.42em;
    font-weight: 400;
  }
  .stamp {
    padding: 0.1em 0.5em;
    font-size: 1.5em;
    color: var(--accent);
    background: var(--card);
    border: 3px solid;
    border-radius: 8px;
    rotate: -7deg;
  }
  .lied {
    color: var(--red);
  }
  select {
    min-height: 40px;
    color: var(--ink);
  }
</style>
