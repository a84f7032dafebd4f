<!-- @component Sets up one table of any card game, with the phones that are in and bots for the rest. -->
<script lang="ts">
  import GameForm from '../play/GameForm.svelte';
  import type { Choices, HallRequest, HallView, Offer, Speech } from '../protocol';
  import { speaker } from '../speech';

  const { hall, choice, ask }: { hall: HallView; choice: [Speech, Offer[]]; ask: (request: HallRequest) => unknown } =
    $props();
  const t = $derived(speaker(choice[0]));
  const guests = $derived(
    [...hall.tables.flatMap(({ seats }) => seats), ...hall.standing].flatMap(({ phone, name }) =>
      phone === null ? [] : [{ phone, name }],
    ),
  );
  let deal: { choices: Choices; phones: (number | null)[] } | undefined;

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (deal) ask({ to: 'deal', ...deal });
  }
</script>

<form class="stack" {onsubmit}>
  <GameForm games={choice[1]} {guests} onchange={(choices, phones) => (deal = { choices, phones })} {t} />
  <button class="primary" name="deal" disabled={!guests.length}>{t('play-start')}</button>
</form>

<style>
  button {
    position: sticky;
    bottom: 0;
    align-self: end;
    min-width: 8em;
  }
</style>
