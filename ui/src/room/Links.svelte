<!-- @component Shows the phones' links one at a time, so that the leader's is never on show by accident. -->
<script lang="ts">
  import QrCode from '../QrCode.svelte';
  import ConfirmButton from '../ConfirmButton.svelte';
  import type { RoomView, LinkKind } from '../protocol';
  import { getSay } from '../wording/context';

  const { room, renew }: { room: RoomView; renew: (kind: LinkKind) => unknown } = $props();
  const t = getSay();
  const { links, mode } = $derived(room);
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
    <QrCode {link} label={t('link-name', link)} />
    <p class="url">{link.url}</p>
    {#if link.kind === 'join' && mode === 'paper'}<p class="warning">{t('link-idle')}</p>{:else}<p class="hint">
        {t('link-hint', link)}
      </p>{/if}
    {#if link.kind === 'board'}<p>{t('link-for-tv', { address: new URL(link.url).host })}</p>{/if}
    {#key link.url}
      <ConfirmButton label={t('link-renew')} warning={t('link-renew-hint')} look="quiet" act={() => renew(link.kind)} />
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
