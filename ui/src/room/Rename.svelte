<!-- @component Mends a name that was mistyped on a phone, which keeps its seat and its sheet. -->
<script lang="ts">
  import type { PhoneId, PlayerId, RoomRequest } from '../protocol';
  import { getSay } from '../wording/context';

  interface Props {
    name: string;
    phone: PhoneId;
    /** A player is edited as in the list of names. A guest at the one table is no player, and has only this name. */
    player: PlayerId | null;
    ask: (request: RoomRequest) => unknown;
    editPlayer: (id: PlayerId) => void;
  }

  const { name, phone, player, ask, editPlayer }: Props = $props();
  const t = getSay();
  /** The name as it is typed, or null until the leader asks for the field. */
  let typed = $state<string | null>(null);

  function begin(): void {
    if (player === null) typed = name;
    else editPlayer(player);
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (typed && typed !== name) ask({ to: 'rename', phone, name: typed });
    typed = null;
  }
</script>

{#if typed === null}
  <button name="rename" onclick={begin}>{t('hall-rename')}</button>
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
