<!-- @component A call of "Cheat!": who calls whom, and then the cards are turned up. -->
<script lang="ts">
  import { pop } from '../../table/motion';
  import Player from '../../table/Player.svelte';
  import type { NewsOf } from '../../table/view';
  import { getSay } from '../../wording/context';
  import TurnedUp from './TurnedUp.svelte';

  const { news }: { news: NewsOf<'called'> } = $props();
  const t = getSay();
  const SUSPENSE = 600;
  let isSettled = $state(false);

  // The accused keeps a straight face until the verdict.
  $effect(() => {
    const timer = setTimeout(() => (isSettled = true), 2 * SUSPENSE);
    return () => clearTimeout(timer);
  });
</script>

<div class="together">
  <Player seat={news.seat} mood={!isSettled ? 'shouting' : news.lied ? 'glad' : 'glum'} />
  <p class="shout" {@attach pop()}>{t('cheat-call')}</p>
  <Player seat={news.other} mood={!isSettled ? 'calm' : news.lied ? 'glum' : 'glad'} />
</div>
<div class="together"><TurnedUp {news} suspense={SUSPENSE} /></div>

<style>
  .shout {
    white-space: nowrap;
  }
</style>
