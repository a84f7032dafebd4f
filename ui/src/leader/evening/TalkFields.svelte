<!-- @component What the leader may note down in the talk: the hands that go up, what is said, and what is agreed. -->
<script lang="ts">
  import type { AgreedAction, NotedQuestion, Slide } from '../../protocol';
  import StoredCheckbox from '../../StoredCheckbox.svelte';
  import { getSay } from '../../wording/context';
  import { hasQuestions, questionOf } from '../../wording/question';
  import { getApp } from '../app';
  import Field from '../Field.svelte';
  import ActionFields from './ActionFields.svelte';
  import { isSameSlide } from './moments';
  import NoteField from './NoteField.svelte';

  type Noting = NotedQuestion & { actions: AgreedAction[] };

  const { latest, commands } = getApp();
  const t = getSay();
  const talk = $derived(latest.screen.board.view?.talk);
  /** A screen that the room sees has only what the board has. */
  const writeUp = $derived(latest.screen.projected ? null : latest.event.write_up);
  /** The question whose fields have the cursor. They stay for whoever is typing, though another leader goes on. */
  let typedAt = $state.raw<Noting | null>(null);

  function notingAt({ step, question }: Slide): Noting | undefined {
    if (!talk || !hasQuestions(step)) return undefined;
    const slide = { step, question };
    if (writeUp) {
      const noted = writeUp.questions.find((other) => isSameSlide(other.slide, slide));
      return noted && { ...noted, actions: writeUp.actions };
    }
    if (!isSameSlide(slide, talk)) return undefined;
    const note = { lines: talk.note ?? [], on_board: talk.note !== null };
    return { slide, own_question: talk.own_question, note, actions: talk.actions };
  }

  const noted = $derived(typedAt ? (notingAt(typedAt.slide) ?? typedAt) : talk && notingAt(talk));

  function labelOf({ slide, own_question }: NotedQuestion): string {
    return talk && !isSameSlide(slide, talk) ? questionOf(slide, own_question, talk.audience, t) : t('note-label');
  }

  function onfocusin({ target }: FocusEvent): void {
    typedAt = (target as Element).matches('[type=checkbox]') ? null : (noted ?? null);
  }

  function onfocusout({ currentTarget, relatedTarget }: FocusEvent): void {
    // A field that is taken away loses the focus while the page is being drawn, when no state may change.
    if (!(currentTarget as Element).contains(relatedTarget as Node)) queueMicrotask(() => (typedAt = null));
  }
</script>

{#if talk && noted}
  {const { step, question } = $derived(noted.slide)}
  {#key `${step} ${question}`}
    <section class="stack noting" {onfocusin} {onfocusout}>
      {#if step === 'promise'}<ActionFields actions={noted.actions} />{/if}
      {#if writeUp || noted.note.on_board}
        <NoteField slide={noted.slide} label={labelOf(noted)} lines={noted.note.lines} />
      {/if}
      <label>
        <StoredCheckbox
          checked={noted.note.on_board}
          save={(on_board) => commands.run({ do: 'show-note', slide: { step, question }, on_board })}
        />
        {t('note-on-board')}
      </label>
    </section>
  {/key}
{:else if talk?.step === 'guesses'}
  <section class="panel hands">
    <h3>{t('talk-hands')}</h3>
    <div class="cards">
      {#each talk.hands as [guess, hands] (guess)}
        <Field kind="number" id={['hands', guess]} label={t(`guess-${guess}`)} saved={hands || null} />
      {/each}
    </div>
  </section>
{/if}

<style>
  .noting {
    gap: 4px;
  }
  .hands {
    padding-block: 4px;
  }
  .cards {
    --least: 220px;
    gap: 4px 16px;
  }
</style>
