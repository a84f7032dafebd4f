<!-- @component A text or a number of the event, saved on leaving the field. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { getSay } from '../wording/context';
  import { refused } from '../wording/phrases';
  import { getApp } from './app';
  import type { FieldId } from './typed-fields';

  interface Props {
    id: FieldId;
    label: string;
    kind: 'text' | 'number' | 'lines';
    saved: string | number | null;
    placeholder?: string;
    /** Whether the label is left to a screen reader, as the field stands in a row of several. */
    isBare?: boolean;
  }

  type Control = HTMLInputElement | HTMLTextAreaElement;

  const { id, label, kind, saved, placeholder, isBare = false }: Props = $props();
  const { latest, feedback, typedFields } = getApp();
  const t = getSay();
  const draft = $derived(typedFields.draft(id));
  const fault = $derived(draft?.fault);
  const savedText = $derived(String(saved ?? ''));
  let isShown = true;
  const firstId = untrack(() => id);

  // Another leader's press can take the field away while it is being typed in.
  onDestroy(async () => {
    isShown = false;
    const fault = latest.screen.open && (await typedFields.saveDraft(firstId));
    if (fault) feedback.showRefusal(fault);
  });

  /** A number field gives no text for what is no number, and must not seem to have been cleared. */
  function note({ value, validity }: Control): void {
    if (!validity.badInput) typedFields.type(id, value, savedText);
  }

  async function save(control: Control): Promise<void> {
    note(control);
    const fault = await typedFields.save(id, control.validity.badInput ? '?' : control.value);
    // The click that left the field may have closed it too.
    if (fault && !isShown) feedback.showRefusal(fault);
  }

  const attributes = $derived({
    name: id[0] === 'plan' || id[0] === 'note' ? id.join('-') : id[1],
    placeholder,
    'aria-invalid': Boolean(fault),
    oninput: ({ currentTarget }: { currentTarget: Control }) => note(currentTarget),
    onchange: ({ currentTarget }: { currentTarget: Control }) => void save(currentTarget),
  });
</script>

{#if kind === 'lines'}
  <label class="lines">
    <b dir="auto">{label}</b>
    <textarea {...attributes} autocomplete="off" value={draft?.text ?? savedText} rows="3" dir="auto"></textarea>
  </label>
{:else if isBare}
  <input {...attributes} aria-label={label} autocomplete="off" value={draft?.text ?? savedText} dir="auto" />
{:else}
  <label class="spread">
    {label}
    <input
      {...attributes}
      type={kind}
      autocomplete="off"
      value={draft?.text ?? savedText}
      size={kind === 'text' ? 30 : undefined}
      min={kind === 'number' ? 0 : undefined}
    />
  </label>
{/if}
{#if fault}<p class="error" role="alert">{refused(fault, t)}</p>{/if}

<style>
  .lines {
    display: grid;
    gap: 4px;
    justify-content: stretch;
  }
</style>
