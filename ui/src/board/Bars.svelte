<script lang="ts">
  const { bars, most }: { bars: { label: string; value: number }[]; most: number } = $props();
</script>

<div class="bars">
  {#each bars as { label, value }, index (index)}
    <span>{label}</span>
    <span class="track">
      {#if value}<span class="amount" style:width="{(85 * value) / Math.max(most, 1)}%"></span>{/if}
      {#if most}<b>{value}</b>{/if}
    </span>
  {/each}
</div>

<style>
  .bars {
    display: grid;
    grid-template-columns: fit-content(55%) 1fr;
    align-items: center;
    gap: 0.3em 0.6em;
  }
  .track {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  .amount {
    height: 1em;
    background: var(--felt);
    border: 0.08em solid var(--felt);
    border-radius: 0.3em;
  }
</style>
