<!-- @component What was said to one question. The board and other leaders get it line by line, as it is typed. -->
<script lang="ts">
  import type { Slide } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import Field from '../Field.svelte';
  import type { FieldId } from '../typed-fields';

  const { slide, label, lines }: { slide: Slide; label: string; lines: string[] } = $props();
  const t = getSay();
  const { typedFields } = getApp();
  /** How long after the last key an unfinished line is saved, in milliseconds. */
  const PAUSE = 3000;
  const id: FieldId = $derived(['note', slide.step, slide.question]);
  const typed = $derived(typedFields.draft(id)?.text);

  $effect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => void typedFields.saveSoFar(id), typed.endsWith('\n') ? 0 : PAUSE);
    return () => clearTimeout(timer);
  });
</script>

<Field kind="lines" {id} {label} saved={lines.join('\n')} placeholder={t('note-hint')} />
