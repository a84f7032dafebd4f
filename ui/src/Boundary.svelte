<!-- @component Stands in for a screen that has failed, with what happened and a way on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getSay } from './wording/context';

  interface Props {
    /** A failed screen is tried again by itself whenever this value changes. */
    retryOn?: unknown;
    onerror?: (error: unknown) => void;
    children: Snippet;
  }
  const { retryOn, onerror, children }: Props = $props();
  const t = getSay();

  let failure: { at: unknown; retry: () => void } | undefined;

  function fail(error: unknown, retry: () => void): void {
    failure = { at: retryOn, retry };
    onerror?.(error);
  }

  function retry(): void {
    const last = failure;
    failure = undefined;
    last?.retry();
  }

  $effect(() => {
    if (retryOn !== failure?.at) retry();
  });
</script>

<svelte:boundary onerror={fail}>
  {@render children()}
  {#snippet failed(error)}
    <section class="failed" role="alert">
      <h2>{t('screen-failed')}</h2>
      <p><code>{String(error)}</code></p>
      <button class="primary" onclick={retry}>{t('screen-retry')}</button>
      <button onclick={() => location.reload()}>{t('screen-reload')}</button>
    </section>
  {/snippet}
</svelte:boundary>

<style>
  .failed {
    margin: auto;
    padding: 24px;
    max-width: 40em;
    overflow-wrap: anywhere;
  }

  p {
    margin: 1em 0;
  }
</style>
