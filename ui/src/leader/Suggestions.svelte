<!-- @component Settings that would suit a large event or large tables, each in one line with its button. -->
<script lang="ts">
  import { getSay } from '../wording/context';
  import { getApp } from './app';

  const { latest, commands } = getApp();
  const t = getSay();
  /** On phones nobody types any results. */
  const suggestions = $derived(
    latest.guidance.set_up.suggestions.filter(({ code }) => code !== 'self-moving' || !latest.isOnPhones),
  );
</script>

{#each suggestions as suggestion (suggestion.code)}
  <div class="good row suggestion">
    <p>{t.coded('suggestion', suggestion)}</p>
    {#if suggestion.code === 'rings'}
      <button name="use-rings" onclick={() => commands.configure({ rings: suggestion.rings })}>
        {t('use-rings', suggestion)}
      </button>
    {:else if suggestion.code === 'self-moving'}
      <button name="use-self-moving" onclick={() => commands.run({ do: 'self-moving', on: true })}>
        {t('self-moving-on')}
      </button>
    {:else}
      <button name="use-two-movers" onclick={() => commands.configure({ movers: 2 })}>{t('use-two-movers')}</button>
    {/if}
  </div>
{/each}

<style>
  p {
    flex: 1 1 16em;
  }
</style>
