<!-- @component The end of "Feel it yourself". -->
<script lang="ts">
  import Dialog from '../leader/Dialog.svelte';
  import type { Rules } from '../protocol';
  import { t } from './parlour.svelte';

  const { moral, onclose }: { moral: [Rules, Rules, number]; onclose: () => void } = $props();
  const [home, away, disputes] = $derived(moral);
</script>

<Dialog title={t('lesson-what')} {onclose}>
  <div class="cards">
    {#each [home, away] as rules, at (at)}
      <section class="panel">
        <h3>{t(at ? 'lesson-theirs' : 'lesson-yours')}</h3>
        <p>{t('rule-trump', rules)}</p>
        <p>{t('rule-ace', rules)}</p>
      </section>
    {/each}
  </div>
  {#each t('lesson-moral', { disputes }).split('\n') as line, index (index)}<p>{line}</p>{/each}
</Dialog>

<style>
  .cards {
    --least: 200px;
  }
</style>
