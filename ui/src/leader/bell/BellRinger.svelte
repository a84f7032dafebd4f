<!-- @component Has the bell follow the open event's clock, and asks for a tap where the browser allows no sound without. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { currentTime } from '../../countdown';
  import Icon from '../../design/Icon.svelte';
  import { onTap } from '../../on-tap';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import { isPreparing } from '../evening/moments';
  import { Bell } from './bell';

  const { latest } = getApp();
  const t = getSay();
  const bell = new Bell();
  const { clock, rung_at } = $derived(latest.screen.board);
  const ends = $derived(clock.is === 'running' ? clock.ends : null);
  const hasBegun = $derived(latest.screen.room !== null || !isPreparing(latest.moment));

  // A phone can start the clock too, so any tap gets the bell ready from the time that the room is involved.
  $effect(() => {
    bell.standsBy = clock.is === 'paused' || (hasBegun && latest.moment.is !== 'talk');
  });
  $effect(() => bell.ringAt('countdown', ends));
  $effect(() => bell.ringAt('by-hand', rung_at));
  onMount(() => {
    const stopListening = onTap(() => bell.takeTap());
    return () => {
      stopListening();
      bell.close();
    };
  });
</script>

<!-- Locking an iPhone interrupts its sound. -->
<svelte:document onvisibilitychange={() => document.hidden || bell.resume()} />

{#if ends !== null && bell.needsTapAt(currentTime())}
  <!-- Any tap will do, so the button needs no handler of its own. -->
  <div role="alert"><button name="wake-bell" class="warning"><Icon name="bell" /> {t('bell-needs-tap')}</button></div>
{/if}

<style>
  button {
    width: 100%;
    font-weight: 700;
    white-space: normal;
    border: 0;
    border-radius: 0;
  }
</style>
