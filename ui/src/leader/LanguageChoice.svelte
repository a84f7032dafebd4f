<script lang="ts">
  import StoredSelect from '../StoredSelect.svelte';
  import { getSay } from '../wording/context';
  import { getApp } from './app';

  const { shell, latest, requests, commands } = getApp();
  const t = getSay();
  const { languages, messages } = $derived(latest.screen);

  async function choose(tag: string): Promise<void> {
    // The open event's paper is in its language.
    if (latest.screen.open && !(await commands.configure({ language: tag }))) return;
    if (shell.computer) await requests.ask({ ask: 'language', tag });
  }
</script>

<label class="spread">
  {t('language')}
  <StoredSelect name="language" value={messages.language} save={choose}>
    {#each languages as { tag, name } (tag)}<option value={tag} lang={tag}>{name}</option>{/each}
    {#if !languages.some(({ tag }) => tag === messages.language)}<option>{messages.language}</option>{/if}
  </StoredSelect>
</label>
