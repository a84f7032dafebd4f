<!-- @component The cards that were called, face up beside what was claimed of them, and whether that was a lie. -->
<script lang="ts">
  import PlayingCard from '../../PlayingCard.svelte';
  import Captioned from '../../table/Captioned.svelte';
  import { getTable } from '../../table/context';
  import { pop, turnOver } from '../../table/motion';
  import { claim, type NewsOf } from '../../table/view';
  import { getSay } from '../../wording/context';
  import { isolated } from '../../wording/say';

  /** `suspense` is the wait before the cards are turned, and again before the verdict, in milliseconds. */
  const { news, suspense = 0 }: { news: NewsOf<'called'>; suspense?: number } = $props();
  const t = getSay();
  const { table } = $derived.by(getTable());
  const { cards, rank, lied, other } = $derived(news);
</script>

<Captioned caption="{isolated(table.names[other])}: {claim(cards.length, rank, t)}" wide>
  {#each cards as card, at (at)}
    <span class={{ overlapped: cards.length > 2 && at < cards.length - 1 }} {@attach turnOver(suspense)}>
      <PlayingCard {card} />
    </span>
  {/each}
</Captioned>
<b class={['stamp', { lied }]} {@attach pop(2 * suspense)}>{t(lied ? 'cheat-caught' : 'cheat-honest')}</b>

<style>
  .overlapped {
    width: calc(var(--card-width) * 0.28);
  }
  .stamp {
    padding: 0.1em 0.4em;
    font-size: min(1.6em, 5.5cqw);
    line-height: 1.1;
    color: var(--accent);
    background: var(--card);
    border: 3px solid;
    border-radius: 8px;
    rotate: -7deg;
  }
  .lied {
    color: var(--red);
  }
</style>
