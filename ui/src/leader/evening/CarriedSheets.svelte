<!-- @component Shows one table's rule sheet at a time, for a leader who has no printer and carries a device round. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import Icon from '../../design/Icon.svelte';
  import type { Reply } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import Dialog from '../Dialog.svelte';

  const { shell, latest, requests } = getApp();
  const t = getSay();
  let isOpen = $state(false);
  let shown = $state.raw<{ table: number; sheet: Extract<Reply, { is: 'sheet' }> }>();

  const visited = new SvelteSet<number>();
  /** The leader has said that the room cannot see this screen, which otherwise it can. */
  let isUnplugged = $state(false);

  function close(): void {
    isOpen = false;
    isUnplugged = false;
  }

  async function show(table: number): Promise<void> {
    const sheet = await requests.ask({ ask: 'sheet', table, is_unplugged: isUnplugged });
    if (sheet?.is !== 'sheet') return;
    shown = { table, sheet };
    visited.add(table);
  }
</script>

{#if shell.computer}
  <button name="carry" onclick={() => (isOpen = true)}>{t('carry-open')}</button>
  <!-- Closing a sheet leads to the list of tables, as the page behind may show another table's. -->
  {#if shown}
    {const { title, goal, sections } = $derived(shown.sheet.text)}
    <Dialog fillsScreen title={t('table', { table: shown.table })} onclose={() => (shown = undefined)}>
      <article lang={shown.sheet.language} dir="auto">
        <h3>{title}</h3>
        <p>{goal}</p>
        {#each sections as { heading, paragraphs }, section (section)}
          <h3>{heading}</h3>
          {#each paragraphs as paragraph, index (index)}<p>{paragraph}</p>{/each}
        {/each}
      </article>
    </Dialog>
  {:else if isOpen}
    <Dialog fillsScreen title={t('carry-title')} closing={t('close')} onclose={close}>
      <p>{t('carry-hint')}</p>
      <div class="row">
        {#if latest.screen.projected && !isUnplugged}
          <button onclick={() => (isUnplugged = true)}>{t('unplugged')}</button>
        {:else}
          {#each latest.guidance.paper.tables_planned as table (table)}
            <button onclick={() => show(table)}>
              {t('table', { table })}
              {#if visited.has(table)}<Icon name="check-bold" />{/if}
            </button>
          {/each}
        {/if}
      </div>
    </Dialog>
  {/if}
{/if}

<style>
  article {
    max-width: 42em;
    margin: 0 auto;
    font-size: clamp(1.1rem, 2.2vw, 1.6rem);
  }
  h3 {
    margin-top: 0.7em;
    font-size: 1.15em;
    color: var(--accent);
  }
  p {
    margin-top: 0.3em;
  }
</style>
