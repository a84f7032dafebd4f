<!-- @component The report to send: all that the leader has written for it, to be finished, and the buttons that make it. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { ReportFormat, ReportText } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { questionOf } from '../../wording/question';
  import { getApp } from '../app';
  import Dialog from '../Dialog.svelte';
  import Field from '../Field.svelte';
  import { FileMaker } from '../print/files.svelte';
  import MadeFiles from '../print/MadeFiles.svelte';
  import ActionFields from './ActionFields.svelte';
  import NoteField from './NoteField.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { latest, requests } = getApp();
  const t = getSay();
  const maker = new FileMaker();
  const { settings } = $derived(latest.view);
  /** The leader has said that the room is not looking at this screen, which otherwise it may be. */
  let isUnplugged = $state(false);
  const writeUp = $derived(latest.screen.projected && !isUnplugged ? null : latest.event.write_up);
  const isForClient = $derived(settings.audience === 'adults');

  async function unplug(): Promise<void> {
    isUnplugged = Boolean(await requests.ask({ ask: 'unplugged', on: true }));
  }

  onDestroy(() => isUnplugged && void requests.ask({ ask: 'unplugged', on: false }));

  function make(format: ReportFormat): Promise<void> {
    return maker.make({ ask: 'report', format, is_unplugged: isUnplugged });
  }
</script>

{#snippet ownText(text: ReportText, kind: 'text' | 'lines')}
  {const lines = $derived(writeUp?.texts[text])}
  {#if isForClient || lines}
    <Field {kind} id={['report', text]} label={t(`report-${text}`)} saved={lines?.join('\n') ?? null} />
  {/if}
{/snippet}

<Dialog wide={Boolean(writeUp)} title={t('part-summary')} savesItself startsOnClose={!writeUp} {onclose}>
  {#if writeUp}
    <p class="hint">{t('report-edit-hint')}</p>
    {@render ownText('trainer', 'text')}
    <Field kind="text" id={['text', 'troop']} label={t('setting-troop', settings)} saved={settings.troop} />
    {@render ownText('aims', 'lines')}
    {#each writeUp.questions as { slide, own_question, audience, note } (`${slide.step} ${slide.question}`)}
      <NoteField {slide} label={questionOf(slide, own_question, audience, t)} lines={note.lines} />
    {/each}
    <ActionFields actions={writeUp.actions} title={t('agreed-title')} />
    {@render ownText('recommendations', 'lines')}
    <MadeFiles {maker} />
  {:else}
    <p>{t('report-projected')}</p>
    <div><button name="unplugged" onclick={unplug}>{t('unplugged')}</button></div>
  {/if}
  {#snippet actions()}
    {#if writeUp}
      <button name="docx" disabled={maker.busy} onclick={() => make('docx')}>{t('report-as-docx')}</button>
      <button name="pdf" class="primary" disabled={maker.busy} onclick={() => make('pdf')}>{t('report-as-pdf')}</button>
    {/if}
  {/snippet}
</Dialog>
