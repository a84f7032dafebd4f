<!-- @component What a roster was taken to say and what is in doubt, to be corrected before anyone is added. -->
<script lang="ts">
  import { getSay } from '../../../wording/context';
  import { refused } from '../../../wording/phrases';
  import Dialog from '../../Dialog.svelte';
  import type { RosterReading, RosterReply, RowQuestion } from './reading.svelte';
  import RosterColumns from './RosterColumns.svelte';
  import RosterEntries from './RosterEntries.svelte';
  import RosterQuestions from './RosterQuestions.svelte';

  interface Props {
    reply: RosterReply;
    roster: RosterReading;
    onadd: () => void;
    onclose: () => void;
  }

  const { reply, roster, onadd, onclose }: Props = $props();
  const t = getSay();
  const { reading, encodings, problem } = $derived(reply);
  let list: { show(question: RowQuestion): void };

  /** The columns are a guess without a header, and are the cure when nobody was found. */
  function openIfNeeded(details: HTMLDetailsElement): void {
    if (!reading.players.length || reading.columns.every(({ heading }) => !heading)) details.open = true;
  }
</script>

<Dialog title={t('roster-found', { count: reading.players.length })} wide {onclose}>
  {#if problem}<p class="error">{refused(problem, t)}</p>{/if}
  <RosterQuestions {reply} {roster} onshow={(question) => list.show(question)} />
  <RosterEntries bind:this={list} {reply} {roster} />
  {#if reading.columns.length > 1}
    <details {@attach openIfNeeded}>
      <summary>{t('roster-columns')}</summary>
      <RosterColumns columns={reading.columns} onchange={(roles) => roster.correct({ roles })} />
    </details>
  {/if}
  {#if encodings.length}
    <label class="row">
      {t('roster-encoding')}
      <select
        name="encoding"
        bind:value={() => roster.corrections.encoding, (encoding) => roster.correct({ encoding })}
      >
        <option value={null}>{t('roster-encoding-guess')}</option>
        {#each encodings as { encoding, name, sample } (encoding)}
          <option value={encoding}>{t('labelled', { label: name, text: sample })}</option>
        {/each}
      </select>
    </label>
  {/if}
  {#snippet actions()}
    <button class="primary" data-first disabled={problem !== null} onclick={onadd}>
      {t('roster-add', { count: roster.newcomers })}
    </button>
  {/snippet}
</Dialog>
