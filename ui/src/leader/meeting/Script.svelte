<!-- @component A few lines to say aloud. Each line of the message is a paragraph. -->
<script lang="ts">
  import { t } from '../desk.svelte';

  const { id, open = true }: { id: string; open?: boolean } = $props();
</script>

<details class="panel" {open}>
  <summary>{t('say-aloud')}</summary>
  {#each t(id).split('\n') as line, index (index)}<p>{line}</p>{/each}
</details>

<style>
  details {
    border-left: 4px solid var(--gold);
  }
  p {
    margin-top: 6px;
  }
</style>
