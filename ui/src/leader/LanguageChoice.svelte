<script lang="ts">
  import { desk, t } from './desk.svelte';

  const { languages, speech } = $derived(desk.screen);
</script>

<label class="spread">
  {t('language')}
  <select
    name="language"
    value={speech.language}
    onchange={({ currentTarget }) => desk.ask({ ask: 'language', tag: currentTarget.value })}
  >
    {#each languages as { tag, name } (tag)}<option value={tag} lang={tag}>{name}</option>{/each}
    {#if !languages.some(({ tag }) => tag === speech.language)}<option>{speech.language}</option>{/if}
  </select>
</label>
