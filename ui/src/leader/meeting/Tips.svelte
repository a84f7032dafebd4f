<!-- @component Advice for the leader alone. Each line of the message is one tip. -->
<script lang="ts">
  import { getSay } from '../../wording/context';
  import type { PlainId } from '../../wording/say';
  import { getApp } from '../app';

  const { id }: { id: PlainId } = $props();
  const { latest } = getApp();
  const t = getSay();
</script>

{#if !latest.screen.projected}
  <section class="panel">
    <h3>{t('tips-title')}</h3>
    <ul>
      {#each t(id).split('\n') as line, index (index)}<li>{line}</li>{/each}
    </ul>
  </section>
{/if}

<style>
  li {
    margin: 4px 0 0 18px;
    list-style: disc;
  }
</style>
