<!-- @component What is in doubt about a roster. Each doubt leads to its rows, and offers its remedy. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getSay } from '../../../wording/context';
  import { getApp } from '../../app';
  import { fullName } from '../full-name';
  import type { RosterReading, RosterReply } from './reading.svelte';

  interface Props {
    reply: RosterReply;
    roster: RosterReading;
    onshow: (question: number | 'lookalikes') => void;
  }

  /** How many of the encodings get a button beside a garbled name. The rest are in the list of all. */
  const LIKELY_ENCODINGS = 6;

  const { reply, roster, onshow }: Props = $props();
  const { latest } = getApp();
  const t = getSay();
  const { reading, entries, choices, questions, encodings, recognitions } = $derived(reply);

  /** The entries that resemble somebody on the event's list, and that the leader has not yet said anything of. */
  const lookalikes = $derived(
    entries.flatMap(({ key, player }) => {
      const found = reading.players[player ?? -1];
      const recognition = recognitions[player ?? -1];
      const listed = latest.view.people.find(({ id }) => id === recognition?.lookalikes[0]);
      if (!found || !listed || recognition?.same !== null || roster.answers.has(key)) return [];
      return [{ key, id: listed.id, names: `${fullName(found)} / ${fullName(listed)}` }];
    }),
  );

  /** The likely encodings, each with a spelling that neither the garbled names nor an earlier one has. */
  function otherSpellings(garbled: string[]): typeof encodings {
    return encodings
      .slice(0, LIKELY_ENCODINGS)
      .filter(({ sample }, index) => encodings.findIndex((other) => other.sample === sample) === index)
      .filter(({ sample }) => !garbled.some((name) => name.includes(sample)));
  }

  function takeAsListed(): void {
    for (const { key, id } of lookalikes) roster.answers.set(key, id);
  }
</script>

{#snippet doubted(code: string, question: number | 'lookalikes', words: string, remedies: Snippet)}
  <div class="warning row" data-doubt={code}>
    <p>{words}</p>
    <button name="show" class="quiet" onclick={() => onshow(question)}>{t('roster-show-doubted')}</button>
    {@render remedies()}
  </div>
{/snippet}

{#if choices.length > 1}
  <fieldset class="warning">
    <b>{t('roster-choose')}</b>
    {#each choices as { layout, sheet, count, names }, choice (choice)}
      <label>
        <input
          type="radio"
          name="reading"
          checked={choice === roster.corrections.choice}
          onchange={() => roster.correct({ choice, roles: null })}
        />
        <span>
          {sheet ? t('roster-sheet', { sheet }) : ''}
          {t(`layout-${layout}`)}
          {t('roster-sample', { count, names })}
        </span>
      </label>
    {/each}
  </fieldset>
{/if}
{#each reading.remarks as remark, index (index)}<p class="warning">{t.coded('remark', remark)}</p>{/each}
{#each questions as { doubt, remedy }, question (doubt.code)}
  {#snippet remedies()}
    {#if remedy}
      <button name="remedy" onclick={() => roster.apply(remedy)}>{t.coded('remedy', remedy.kind)}</button>
    {:else if doubt.code === 'garbled'}
      {#each otherSpellings(doubt.names) as { encoding, name, sample } (encoding)}
        <button name="remedy" title={name} onclick={() => roster.correct({ encoding })}><bdi>{sample}</bdi></button>
      {/each}
    {/if}
  {/snippet}
  {@render doubted(doubt.code, question, t.coded('doubt', doubt), remedies)}
{/each}
{#if lookalikes.length}
  {#snippet same()}
    <button name="remedy" onclick={takeAsListed}>{t('roster-lookalikes-same')}</button>
  {/snippet}
  {@render doubted(
    'lookalikes',
    'lookalikes',
    t('roster-lookalikes', { names: lookalikes.map(({ names }) => names) }),
    same,
  )}
{/if}

<style>
  .row p {
    flex: 1 1 14em;
  }
  fieldset {
    display: grid;
    gap: 4px;
    margin: 0;
  }
</style>
