<!-- @component Shows the phones' links one at a time, so that the leader's is never on show by accident. -->
<script lang="ts">
  import QrCode from '../QrCode.svelte';
  import ConfirmButton from '../ConfirmButton.svelte';
  import type { Link, LinkKind, RoomView } from '../protocol';
  import { getSay } from '../wording/context';

  const { room, renew }: { room: RoomView; renew: (link: Link) => unknown } = $props();
  const t = getSay();
  const { links, mode } = $derived(room);
  let chosen = $state<LinkKind>();
  /** The ring whose helper's link is shown. With none, it is the link for all rings. */
  let chosenRing = $state<number | null>(null);
  const usual = $derived(mode === 'paper' ? 'helper' : 'join');
  const ofKind = $derived(links.filter(({ kind }) => kind === (chosen ?? usual)));
  const link = $derived(ofKind.find(({ ring }) => ring === chosenRing) ?? ofKind[0] ?? links[0]);
</script>

{#if link}
  <section class="panel stack">
    <div class="row kinds">
      {#each links.filter(({ ring }) => ring === null) as { kind } (kind)}
        <button name="link-{kind}" aria-pressed={kind === link.kind} onclick={() => (chosen = kind)}>
          {t('link-name', { kind })}
        </button>
      {/each}
    </div>
    {#if ofKind.length > 1}
      <select name="link-ring" aria-label={t('link-ring')} bind:value={chosenRing}>
        {#each ofKind as { ring } (ring)}
          <option value={ring}>{ring === null ? t('link-all-rings') : t('ring', { ring })}</option>
        {/each}
      </select>
    {/if}
    <QrCode {link} label={t('link-name', link)} />
    <p class="url">{link.url}</p>
    {#if link.kind === 'join' && mode === 'paper'}<p class="warning">{t('link-idle')}</p>{:else}<p class="hint">
        {t('link-hint', link)}
      </p>{/if}
    {#if link.kind === 'board'}<p>{t('link-for-tv', { address: new URL(link.url).host })}</p>{/if}
    {#key link.url}
      <ConfirmButton label={t('link-renew')} warning={t('link-renew-hint')} look="quiet" act={() => renew(link)} />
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
