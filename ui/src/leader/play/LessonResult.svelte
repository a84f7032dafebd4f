<!-- @component The dialog that ends the lesson "Feel it yourself", with the two tables' rules side by side. -->
<script lang="ts">
  import Dialog from '../Dialog.svelte';
  import type { LessonResult } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { houseRule } from '../../wording/phrases';

  const { result, onclose }: { result: LessonResult; onclose: () => void } = $props();
  const t = getSay();
  const { own_rules, their_rules, disputes } = $derived(result);
</script>

<Dialog title={t('lesson-what')} {onclose}>
  <div class="cards">
    {#each [own_rules, their_rules] as rules, at (at)}
      <section class="panel">
        <h3>{t(at ? 'lesson-theirs' : 'lesson-yours')}</h3>
        <p>{houseRule('trump', rules, t)}</p>
        <p>{houseRule('ace', rules, t)}</p>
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
