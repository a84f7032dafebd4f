<!-- @component Ragnarok is declared: the set that wins part one, and the team that must now turn on itself. -->
<script lang="ts">
  import PlayingCard from '../../PlayingCard.svelte';
  import { pop, turnOver } from '../../table/motion';
  import Player from '../../table/Player.svelte';
  import type { NewsOf } from '../../table/view';
  import { getSay } from '../../wording/context';

  const { news, teams }: { news: NewsOf<'declared'>; teams: number[] } = $props();
  const t = getSay();
  const team = $derived(teams[news.seat]);
  const members = $derived([...teams.keys()].filter((seat) => teams[seat] === team));
</script>

<svg class="blaze team-{team}" viewBox="0 0 120 40" preserveAspectRatio="none" {@attach pop()}>
  <path d="M0 40V14L9 26L14 4L25 24L33 12L42 28L52 8L60 27L69 6L78 26L88 11L96 25L106 2L112 24L120 12V40Z" />
</svg>
<p class="shout" {@attach pop()}>{t('ragnarok-declare')}</p>
<div class="together set">
  {#each news.set as card, at (at)}<span {@attach turnOver(400 + at * 250)}><PlayingCard {card} /></span>{/each}
</div>
<div class="together team" {@attach pop(1600)}>
  {#each members as seat (seat)}<Player {seat} mood={seat === news.seat ? 'shouting' : 'glad'} />{/each}
</div>

<style>
  .blaze {
    position: absolute;
    bottom: 0;
    width: 100%;
    height: 70%;
  }
  .team-0 {
    fill: #9a3412;
  }
  .team-1 {
    fill: #1d4ea8;
  }
  .shout,
  .together {
    position: relative;
  }
  .team {
    --portrait-width: min(18cqh, 16cqw);
    align-items: start;
  }
</style>
