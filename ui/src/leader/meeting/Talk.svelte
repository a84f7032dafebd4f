<!-- @component The debrief from the leader's side: the board in small, notes, and the way on. -->
<script lang="ts">
  import Board from '../../board/Board.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import SettingChoice from '../SettingChoice.svelte';
  import { isNarrow } from '../device';
  import Field from '../Field.svelte';
  import Layout from '../Layout.svelte';
  import LeaveButton from '../LeaveButton.svelte';
  import { FileMaker } from '../print/files.svelte';
  import MadeFiles from '../print/MadeFiles.svelte';
  import Agenda from './Agenda.svelte';
  import Questions from './Questions.svelte';
  import Script from './Script.svelte';
  import Tips from './Tips.svelte';

  const { shell, latest, requests, commands, revealGuard, talkSteps } = getApp();
  const t = getSay();
  const talk = $derived(latest.screen.board.view?.talk);
  const { secrets } = $derived(latest.guidance);
  const { steps } = $derived(latest.guidance.talk);
  const maker = new FileMaker();
  const { turned, to_turn } = $derived(latest.screen.board);
  const nextWords = $derived.by(() => {
    if (!talkSteps.turnsWithinStep(1)) return t('next');
    const table = talk?.step === 'rules' ? talk.reveal?.tables[turned]?.number : undefined;
    return table ? t('turn-next', { table }) : t('turn-answer');
  });
  const goesOn = $derived(talkSteps.turnsWithinStep(1) || talkSteps.beside(1) !== undefined);

  const reveal = (shown: boolean): unknown => commands.run({ do: 'reveal', shown });
</script>

{#snippet takeAway()}
  {#if shell.computer && (secrets || talk?.reveal)}
    <MadeFiles {maker} />
    <div class="row">
      <b>{t('take-away')}</b>
      {#each ['summary', 'report', 'journeys'] as const as part (part)}
        <button disabled={maker.busy} onclick={() => maker.print(maker.order(part))}>{t(`part-${part}`)}</button>
      {/each}
      <button disabled={maker.busy} onclick={() => maker.make({ ask: 'export' })}>{t('take-away-workbook')}</button>
    </div>
  {/if}
{/snippet}

{#if talk}
  <Layout workFirst sideWidth={360}>
    {#snippet aside()}
      <!-- Far from Next, where one press too many would close the event. -->
      {#if talk.reveal && !goesOn && shell.computer}<LeaveButton text={t('talk-done')} primary />{/if}
      <SettingChoice setting="audience" values={['children', 'teenagers', 'adults']} />
      <Agenda current={talk.step} />
      {#if talk.step === steps[0]}<Script id="say-talk" />{/if}
      {#if talk.step === 'promise'}
        <Field
          kind="lines"
          id={['agreed', 'agreed']}
          label={t('agreed-label')}
          saved={talk.agreed?.join('\n') ?? null}
        />
      {:else if talk.step === 'guesses'}
        <section class="panel stack hands">
          <h3>{t('talk-hands')}</h3>
          {#each talk.hands as [guess, hands] (guess)}
            <Field kind="number" id={['hands', guess]} label={t(`guess-${guess}`)} saved={hands || null} />
          {/each}
        </section>
      {/if}
      <Tips id={`tips-${talk.step}`} />
      {#if secrets?.prompts.length}
        <details class="panel prompts" open={talk.step === 'hosts' || talk.step === 'journeys'}>
          <summary>{t('prompts-title')}</summary>
          {#each secrets.prompts as prompt, index (index)}<p>{t.coded('prompt', prompt)}</p>{/each}
          <p class="hint">{t('prompts-hint')}</p>
        </details>
      {/if}
      <Questions />
      {#if isNarrow.current}{@render takeAway()}{/if}
    {/snippet}

    <div class="board"><Board screen={latest.screen.board} /></div>
    {#if !isNarrow.current}{@render takeAway()}{/if}

    {#snippet footer()}
      <button disabled={!talkSteps.beside(-1)} onclick={() => talkSteps.move(-1)}>‹ {t('back')}</button>
      {#if talk.reveal}
        <span class="hint">{t('board-page', { page: steps.indexOf(talk.step) + 1, pages: steps.length })}</span>
        <button class="quiet" onclick={() => reveal(false)}>{t(secrets ? 'reveal-undo' : 'talk-part-back')}</button>
      {/if}
      {#if talk.step === 'rules' && to_turn - turned > 1}
        <button onclick={() => requests.ask({ ask: 'turn', step: 'rules', count: to_turn })}>{t('turn-all')}</button>
      {/if}
      {#if goesOn || talk.reveal}
        <button class={['push', { primary: goesOn }]} name="next" disabled={!goesOn} onclick={() => talkSteps.move(1)}>
          {nextWords} ›
        </button>
      {:else}
        <button class="primary push" onclick={() => revealGuard.askBefore(() => reveal(true))}>
          {t(secrets ? 'reveal' : 'talk-part')}…
        </button>
      {/if}
    {/snippet}
  </Layout>
{/if}

<style>
  .board {
    flex: 1;
    min-height: 220px;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .hands {
    gap: 4px;
  }
  .prompts p {
    margin-top: 6px;
  }
  @media (max-width: 799px) {
    .board {
      flex: none;
      height: 75vw;
      max-height: 420px;
    }
  }
</style>
