<script lang="ts">
  import { getSay } from '../wording/context';
  import { getApp } from './app.svelte';

  const app = getApp();
  const t = getSay();
  const { languages, messages } = $derived(app.screen);

  async function choose(tag: string): Promise<void> {
    // The open event's paper is in its language.
    if (app.screen.open && !(await app.configure({ language: tag }))) return;
    if (app.hasComputer) await app.ask({ ask: 'language', tag });
  }
</script>

<label class="spread">
  {t('language')}
  <select
    name="language"
    value={messages.language}
    {@attach app.showing(messages.language)}
    onchange={({ currentTarget }) => choose(currentTarget.value)}
  >
    {#each languages as { tag, name } (tag)}<option value={tag} lang={tag}>{name}</option>{/each}
    {#if !languages.some(({ tag }) => tag === messages.language)}<option>{messages.language}</option>{/if}
  </select>
</label>
