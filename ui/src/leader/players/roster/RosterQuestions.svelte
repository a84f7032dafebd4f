<!-- @component What is in doubt about a roster. Each doubt leads to its rows, and offers its remedy. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PersonView } from '../../../protocol';
  import { getSay } from '../../../wording/context';
  import { getApp } from '../../app';
  import { fullName } from '../full-name';
  import { candidates, type RosterReading, type RosterReply, type RowQuestion } from './reading.svelte';

  interface Props {
    reply: RosterReply;
    roster: RosterReading;
    onshow: (question: RowQuestion) => void;
  }

  /** How many of the encodings get a button beside a garbled name. The rest are in the list of all. */
  const LIKELY_ENCODINGS = 6;

  const { reply, roster, onshow }: Props = $props();
  const { latest } = getApp();
  const t = getSay();
  const { reading, entries, choices, questions, encodings, recognitions } = $derived(reply);

  /** The entries of which this is still to be asked, each with its name and the listed player whom it may be. */
  function unanswered(question: 'lookalikes' | 'namesakes'): { key: string; name: string; listed: PersonView }[] {
    return entries.flatMap(({ key, player }) => {
      if (player === null || roster.openQuestion(key, player) !== question) return [];
      const [found, recognition] = [reading.players[player], recognitions[player]];
      const listed = recognition && latest.view.people.find(({ id }) => id === candidates(recognition)[0]);
      return found && listed ? [{ key, name: fullName(found), listed }] : [];
    });
  }

  const lookalikes = $derived(unanswered('lookalikes'));
  const namesakes = $derived(unanswered('namesakes'));

  /** The likely encodings, each with a spelling that neither the garbled names nor an earlier one has. */
  function otherSpellings(garbled: string[]): typeof encodings {
    return encodings
      .slice(0, LIKELY_ENCODINGS)
      .filter(({ sample }, index) => encodings.findIndex((other) => other.sample === sample) === index)
      .filter(({ sample }) => !garbled.some((name) => name.includes(sample)));
  }

  function takeAsListed(): void {
    for (const { key, listed } of lookalikes) roster.answers.set(key, listed.id);
  }

  function takeAsNew(): void {
    for (const { key } of namesakes) roster.answers.set(key, null);
  }
</script>

{#snippet doubted(code: string, question: RowQuestion, words: string, remedies: Snippet)}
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
  {const names = $derived(lookalikes.map(({ name, listed }) => `${name} / ${fullName(listed)}`))}
  {#snippet same()}
    <button name="remedy" onclick={takeAsListed}>{t('roster-lookalikes-same')}</button>
  {/snippet}
  {@render doubted('lookalikes', 'lookalikes', t('roster-lookalikes', { names }), same)}
{/if}
{#if namesakes.length}
  {const names = $derived(namesakes.map(({ name }) => name))}
  {#snippet others()}<button name="remedy" onclick={takeAsNew}>{t('roster-namesake')}</button>{/snippet}
  {@render doubted('namesakes', 'namesakes', t('roster-namesakes', { names }), others)}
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
