<!-- @component What is said to an open question, and at the last of them, what is agreed. -->
<script lang="ts">
  import type { AgreedAction, BoardTalk, NotedQuestion, Slide } from '../../protocol';
  import StoredCheckbox from '../../StoredCheckbox.svelte';
  import { getSay } from '../../wording/context';
  import { hasQuestions, questionOf } from '../../wording/question';
  import { getApp } from '../app';
  import ActionFields from './ActionFields.svelte';
  import { isSameSlide } from './moments';
  import NoteField from './NoteField.svelte';

  /** A question with all that its fields show. */
  type Question = NotedQuestion & { actions: AgreedAction[] };

  const { talk }: { talk: BoardTalk } = $props();
  const { latest, commands } = getApp();
  const t = getSay();
  const { projected } = $derived(latest.screen);
  /** The question that has the cursor. Its fields stay for whoever is typing, though another leader goes on. */
  let held = $state.raw<Question>();

  function fromWriteUp(slide: Slide): Question | undefined {
    const { questions = [], actions = [] } = latest.event.write_up ?? {};
    const question = questions.find((other) => isSameSlide(other.slide, slide));
    return question && { ...question, actions };
  }

  /** A screen that the room sees has only what the board has. */
  function fromBoard(slide: Slide): Question | undefined {
    if (!isSameSlide(slide, talk) || !hasQuestions(slide.step)) return undefined;
    const { step, question, own_question, audience, note, actions } = talk;
    return {
      slide: { step, question },
      own_question,
      audience,
      actions,
      note: { lines: note ?? [], on_board: !!note },
    };
  }

  const shown = $derived((projected ? fromBoard : fromWriteUp)(held?.slide ?? talk) ?? held);
  /** The checkbox must not promise an empty field where it would show the room what was noted on another device. */
  const startsNotes = $derived(projected && !latest.event.has_private_note);

  function onfocusin({ target }: FocusEvent): void {
    held = (target as Element).matches('[type=checkbox]') ? undefined : shown;
  }

  function onfocusout({ currentTarget, relatedTarget }: FocusEvent): void {
    // A field that is taken away loses the focus while the page is being drawn, when no state may change.
    if (!(currentTarget as Element).contains(relatedTarget as Node)) queueMicrotask(() => (held = undefined));
  }
</script>

{#if shown}
  {const { slide, note } = $derived(shown)}
  {#key `${slide.step} ${slide.question}`}
    <section class="stack" data-keeps-cursor {onfocusin} {onfocusout}>
      {#if slide.step === 'promise'}<ActionFields actions={shown.actions} />{/if}
      {#if !projected || note.on_board}
        {const question = $derived(questionOf(slide, shown.own_question, shown.audience, t))}
        <NoteField {slide} label={isSameSlide(slide, talk) ? t('note-label') : question} lines={note.lines} />
      {/if}
      <label>
        <StoredCheckbox
          checked={note.on_board}
          save={(on_board) => commands.run({ do: 'show-note', slide, on_board })}
        />
        {t(startsNotes ? 'note-in-view' : 'note-on-board')}
      </label>
    </section>
  {/key}
{/if}

<style>
  section {
    gap: 4px;
  }
</style>
