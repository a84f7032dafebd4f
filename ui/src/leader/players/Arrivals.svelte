<!-- @component Says where each latecomer will sit and, on a private screen, what they must read first. -->
<script lang="ts">
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';

  const { latest, commands } = getApp();
  const t = getSay();
  const { arrivals } = $derived(latest.guidance.games);
  const { secrets } = $derived(latest.guidance);
  const sheets = $derived(secrets?.sheets_to_read ?? {});
  const waitingMessage = $derived(latest.view.game >= latest.evening.values.games ? 'arrival-last' : 'arrival-next');
</script>

{#each arrivals as { id, table, waits, is_ranked } (id)}
  {const name = $derived(latest.label(id))}
  {const sheet = $derived(sheets[id])}
  <div class="good row arrival" role="status">
    <p>
      {t(waits ? waitingMessage : 'arrival-now', { name, table })}
      {#if sheet}<b>{t('arrival-sheet', { ...latest.evening.values, name, table: sheet })}</b>{/if}
    </p>
    {#if is_ranked && secrets}
      <button onclick={() => commands.run({ do: 'return', id, when: 'mid-game' })}>
        {t('arrival-missed', { name })}
      </button>
    {/if}
  </div>
{/each}
