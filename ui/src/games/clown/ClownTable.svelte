<script lang="ts">
  import type { Card, ClownScene } from '../../protocol';
  import Captioned from '../../table/Captioned.svelte';
  import { getTable } from '../../table/context';
  import { turnOver } from '../../table/motion';
  import type { SeatStatus } from '../../table/Chair.svelte';
  import TableLayout from '../../table/TableLayout.svelte';
  import { actionsOfKind, isSameCard, latestNewsOf, ownHand } from '../../table/view';
  import { getSay } from '../../wording/context';
  import ClownCard from './ClownCard.svelte';
  import Pie from './Pie.svelte';
  import Splat from './Splat.svelte';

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

  /** Where the pie that was tapped for the first Dodge, the second and so on lay. The rules know no positions. */
  const tapped = $state<Record<number, number>>({});
  const dodgePositions = $derived.by(() => {
    const faceDown = [...Array(scene.dodges + scene.pies).keys()];
    const turnUp = (dodge: number): number[] => faceDown.splice(Math.max(0, faceDown.indexOf(tapped[dodge] ?? 0)), 1);
    return [...Array(scene.dodges).keys()].flatMap(turnUp);
  });

  function draw(position: number): void {
    tapped[scene.dodges] = position;
    act({ do: 'draw' });
  }

  /** From so few pies down, a player who can pay for a shuffle is advised to. */
  const RISKY = 3;
  const tip = $derived.by(() => {
    if (inTricks) return t('clown-tip-choose');
    return t(scene.pies <= RISKY && actionsOfKind(view, 'reshuffle').length ? 'clown-tip-pay' : 'clown-tip-pie');
  });

  function status(seat: number): SeatStatus {
    if (scene.out.includes(seat)) return { out: true, note: t('out'), mood: 'pied' };
    const isGlad = showsTrick ? scene.taker === seat : latestNewsOf(view, 'dodged')?.seat === seat;
    return { note: t('clown-kept', { count: scene.kept[seat] }), mood: isGlad ? 'glad' : undefined };
  }

  function score(seat: number): string {
    const order = scene.out.indexOf(seat) + 1;
    return order ? t('clown-hit-order', { order }) : t('clown-never-hit');
  }
</script>

{#snippet moment()}{#if hit}<Splat seat={hit.seat} />{/if}{/snippet}

<TableLayout
  handControl={inTricks ? handControl : undefined}
  {status}
  {tip}
  prompt={inTricks ? t('clown-choose') : t('clown-your-pie', { pies: scene.pies })}
  progress={inTricks ? t('clown-trick', { trick: scene.tricks.length + 1, tricks }) : t('clown-pies')}
  verdict={{ rule: t('clown-outcome'), score }}
  moment={hit && moment}
>
  {#if showsTrick}
    {#if inTricks && scene.tricks.length}<p class="why">{t('clown-shown', { trick: scene.tricks.length })}</p>{/if}
    <div class={['line', { small: !inTricks }]}>
      {#each scene.tricks.at(-1) ?? [] as card, seat (`${scene.tricks.length} ${seat}`)}
        <Captioned caption={names[seat] ?? ''} won={scene.taker === seat}>
          <span {@attach turnOver()}><ClownCard {card} /></span>
        </Captioned>
      {/each}
    </div>
    {#if table.explanation}<p class="why">{t.coded('explain', table.explanation)}</p>{/if}
  {/if}
  {#if !inTricks}
    <div class="line">
      {#each { length: scene.dodges + scene.pies }, position (position)}
        {#if dodgePositions.includes(position)}
          <span {@attach turnOver()}><Pie face="dodge" label={t('clown-dodge')} /></span>
        {:else if canDraw}
          <button class="pie" data-first onclick={() => draw(position)}>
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
    --card-width: calc(min(13.5 * var(--high), 13.5cqw) * var(--shrink, 1));
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    justify-content: center;
    gap: min(0.6em, 1.4cqw);
  }
  .small {
    --card-width: calc(min(8 * var(--high), 12cqw) * var(--shrink, 1));
  }
</style>
