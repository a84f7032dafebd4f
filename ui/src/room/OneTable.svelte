<!-- @component Sets up one table of any card game, with the phones that are in and bots for the rest. -->
<script lang="ts">
  import GameForm from '../games/GameForm.svelte';
  import type { CasualChoice, Choices, RoomRequest, RoomView } from '../protocol';
  import { provideMessages } from '../wording/context';

  const { room, choice, ask }: { room: RoomView; choice: CasualChoice; ask: (request: RoomRequest) => unknown } =
    $props();
  const t = provideMessages(() => choice.messages);
  const guests = $derived(
    [...room.tables.flatMap(({ seats }) => seats), ...room.unseated].flatMap(({ phone, name }) =>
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
  <GameForm
    games={choice.offers}
    usual={room.card_game}
    {guests}
    onchange={(choices, phones) => (deal = { choices, phones })}
  />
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
