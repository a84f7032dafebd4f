<!-- @component Mends a name that was mistyped on a phone, which keeps its seat and its sheet. -->
<script lang="ts">
  import { getSay } from '../wording/context';

  const { name, rename }: { name: string; rename: (name: string) => unknown } = $props();
  const t = getSay();
  /** The name as it is typed, or null until the leader asks for the field. */
  let typed = $state<string | null>(null);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (typed && typed !== name) rename(typed);
    typed = null;
  }
</script>

{#if typed === null}
  <button name="rename" onclick={() => (typed = name)}>{t('hall-rename')}</button>
{:else}
  <form class="row" {onsubmit}>
    <input
      name="new-name"
      aria-label={t('hall-rename')}
      maxlength="100"
      autocomplete="off"
      required
      bind:value={typed}
      {@attach (field) => field.focus()}
    />
    <button>{t('person-save')}</button>
  </form>
{/if}

<style>
  form {
    flex-wrap: nowrap;
    gap: 4px;
  }
  input {
    flex: 1;
    width: 8em;
  }
</style>
