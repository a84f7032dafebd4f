<!-- @component What is said to an open question, and at the last of them, what is agreed. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { AgreedAction, BoardTalk, NotedQuestion, Slide } from '../../protocol';
  import StoredCheckbox from '../../StoredCheckbox.svelte';
  import { getSay } from '../../wording/context';
  import { hasQuestions, questionOf } from '../../wording/question';
  import { getApp } from '../app';
  import { isTouch } from '../device';
  import { nextButton } from '../games/focus';
  import ActionFields from './ActionFields.svelte';
  import { isSameSlide } from './moments';
  import NoteField from './NoteField.svelte';

  /** A question with all that its fields show. */
  type Question = NotedQuestion & { actions: AgreedAction[] };

  const { talk }: { talk: BoardTalk } = $props();
  const { latest, commands } = getApp();
  const t = getSay();
  const { projected, answers, room } = $derived(latest.screen);
  /** A TV may show the board whenever the phones are on. */
  const hasBoard = $derived(answers.projection !== 'nothing' || room !== null);
  let section = $state<HTMLElement>();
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

  /** Leaves the cursor where the next key is wanted, since on the checkbox Space would tick it again. */
  async function showNote(slide: Slide, on_board: boolean): Promise<void> {
    if (!(await commands.run({ do: 'show-note', slide, on_board })) || isTouch.current) return;
    await tick();
    ((projected && section?.querySelector('textarea')) || nextButton())?.focus();
  }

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
    <section bind:this={section} class={['stack', { projected }]} data-keeps-cursor {onfocusin} {onfocusout}>
      {#if slide.step === 'promise'}<ActionFields
          actions={shown.actions}
          title={t(hasBoard && !projected ? 'agreed-label' : 'agreed-title')}
        />{/if}
      {#if !projected || note.on_board}
        {const question = $derived(questionOf(slide, shown.own_question, shown.audience, t))}
        <NoteField {slide} label={isSameSlide(slide, talk) ? t('note-label') : question} lines={note.lines} />
      {/if}
      {#if hasBoard}
        <label>
          <StoredCheckbox checked={note.on_board} save={(isShown) => showNote(slide, isShown)} />
          {t(startsNotes ? 'note-in-view' : 'note-on-board')}
        </label>
      {/if}
    </section>
  {/key}
{/if}

<style>
  section {
    gap: 4px;
  }
  /* The board above shows the same words, and needs the room more. */
  .projected {
    max-height: 24vh;
    padding: 3px;
    overflow: auto;
  }
  .projected > :global(*) {
    flex: none;
  }
</style>
