<!-- @component Where somebody who has just come will sit, and what they must read first. -->
<script lang="ts">
  import { desk, t } from '../desk.svelte';

  const { id }: { id: number } = $props();
  const person = $derived(desk.view.people.find((person) => person.id === id));
  const waits = $derived(person?.presence.is === 'waiting');
  const table = $derived(person?.presence.is === 'waiting' ? person.presence.table : person?.table);
</script>

{#if person && table}
  {const values = $derived({ name: person.label, table })}
  <p class="good" role="status">
    {t(waits ? 'arrival-next' : 'arrival-now', values)}
    <b>{t(desk.screen.projected ? 'arrival-read' : 'arrival-sheet', values)}</b>
  </p>
{/if}
