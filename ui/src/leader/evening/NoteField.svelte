<!-- @component What was said to one question. -->
<script lang="ts">
  import type { Slide } from '../../protocol';
  import { getSay } from '../../wording/context';
  import Field from '../Field.svelte';

  const { slide, label, lines }: { slide: Slide; label: string; lines: string[] } = $props();
  const t = getSay();
</script>

<Field
  kind="lines"
  id={['note', slide.step, slide.question]}
  {label}
  saved={lines.join('\n')}
  placeholder={t('note-hint')}
/>
