<!-- @component The Hit is drawn, and a pie lands in a face. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { pop, throwIn } from '../../table/motion';
  import Player from '../../table/Player.svelte';
  import { getSay } from '../../wording/context';
  import Pie from './Pie.svelte';

  const { seat }: { seat: number } = $props();
  const t = getSay();
  const FLIGHT = 600;
  let hasLanded = $state(prefersReducedMotion.current);

  $effect(() => {
    const timer = setTimeout(() => (hasLanded = true), FLIGHT);
    return () => clearTimeout(timer);
  });
</script>

<p class="shout" {@attach pop(FLIGHT)}>{t('clown-hit')}</p>
<div class="target">
  <Player {seat} mood={hasLanded ? 'pied' : 'shouting'} />
  {#if !hasLanded}<span class="thrown" {@attach throwIn(FLIGHT)}><Pie /></span>{/if}
</div>

<style>
  .target {
    --portrait-width: min(58cqh, 60cqw);
    position: relative;
    font-size: 1.3em;
    font-weight: 700;
  }
  .thrown {
    position: absolute;
    top: 20%;
    left: calc(50% - var(--card-width) / 2);
  }
</style>
