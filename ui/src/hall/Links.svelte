<!-- @component One link at a time, so that the leader's is never on show by accident. -->
<script lang="ts">
  import Code from '../Code.svelte';
  import type { HallView, LinkKind } from '../protocol';
  import type { Say } from '../speech';
  import Twice from '../Twice.svelte';

  const { hall, t, renew }: { hall: HallView; t: Say; renew: (kind: LinkKind) => unknown } = $props();
  const { links, mode } = $derived(hall);
  let chosen = $state<LinkKind>();
  const usual = $derived(mode === 'paper' ? 'helper' : 'join');
  const link = $derived(links.find(({ kind }) => kind === (chosen ?? usual)) ?? links[0]);
</script>

{#if link}
  <section class="panel stack">
    <div class="row kinds">
      {#each links as { kind } (kind)}
        <button name="link-{kind}" aria-pressed={kind === link.kind} onclick={() => (chosen = kind)}>
          {t('link-name', { kind })}
        </button>
      {/each}
    </div>
    <Code {link} label={t('link-name', link)} />
    <p class="url">{link.url}</p>
    {#if link.kind === 'join' && mode === 'paper'}<p class="warning">{t('link-idle')}</p>{:else}<p class="hint">
        {t('link-hint', link)}
      </p>{/if}
    {#key link.url}
      <Twice label={t('link-renew')} warning={t('link-renew-hint')} look="quiet" {t} act={() => renew(link.kind)} />
    {/key}
  </section>
{/if}

<style>
  section {
    gap: 4px;
    --code-width: 190px;
  }
  .kinds {
    gap: 4px;
  }
  .kinds button {
    flex: 1;
    padding-inline: 4px;
  }
  .url {
    font-size: 0.8em;
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
