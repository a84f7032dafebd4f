<!-- @component One question for the room, with any notes that the leader has chosen to show, and what was agreed. -->
<script lang="ts">
  import type { BoardTalk } from '../protocol';
  import { getSay } from '../wording/context';
  import { questionOf } from '../wording/question';
  import { isolated } from '../wording/say';
  import Fit from './Fit.svelte';

  const { talk }: { talk: BoardTalk } = $props();
  const t = getSay();
  const notes = $derived(talk.note ?? []);
  const standsAlone = $derived(!notes.length && !talk.actions.length);
</script>

<Fit most={standsAlone ? 2 : 1.6} gap="0.4em">
  <h2 class="question" dir="auto">{questionOf(talk, talk.own_question, talk.audience, t)}</h2>
  {#if notes.length}
    <ul class="said">
      {#each notes as line, index (index)}<li dir="auto">{line}</li>{/each}
    </ul>
  {/if}
  {#if talk.actions.length}
    <h3>{t('agreed-title')}</h3>
    <ul class="agreed">
      {#each talk.actions as { what, owner, due }, index (index)}
        {const details = $derived([owner, due].filter(Boolean).map(isolated).join(', '))}
        <li>
          <bdi>{what}</bdi>
          {#if details}<span>({details})</span>{/if}
        </li>
      {/each}
    </ul>
  {/if}
</Fit>
{#if talk.step !== 'promise'}<footer>{t('talk-pairs')} {t('talk-ground')}</footer>{/if}

<style>
  h2 {
    margin: 0 0.05em;
    padding: 0.45em 0.6em;
    font-size: 1.3em;
    overflow-wrap: anywhere;
    color: var(--accent);
    background: var(--card);
    border: 0.05em solid var(--speech-edge);
    border-radius: var(--speech-radius);
  }
  h3 {
    font-size: 1em;
    color: var(--accent);
  }
  li {
    margin-left: 1.2em;
    overflow-wrap: anywhere;
    list-style: disc;
  }
  .said,
  span {
    font-weight: 400;
  }
  footer {
    font-size: 0.9em;
  }
</style>
