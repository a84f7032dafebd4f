<script lang="ts">
  import type { Fault } from '../protocol';
  import { desk, refused, t } from './desk.svelte';

  interface Props {
    setting: 'decks' | 'expected' | 'minutes' | 'copies' | 'rounds';
    /** What applies when the field is empty. Without it, the field may not be. */
    placeholder?: string;
  }

  const { setting, placeholder }: Props = $props();
  let fault = $state.raw<Fault | null>(null);

  async function change(input: HTMLInputElement): Promise<void> {
    const cleared = placeholder !== undefined && input.value === '' && !input.validity.badInput;
    // Zero is below every setting's range, so anything unreadable gets the message that states it.
    const typed = /^\d{1,6}$/.test(input.value) ? Number(input.value) : 0;
    fault = await desk.configure({ [setting]: cleared ? null : typed });
  }
</script>

<label class="spread">
  {t(`setting-${setting}`)}
  <input
    type="number"
    name={setting}
    min="1"
    {placeholder}
    value={desk.view.settings[setting]}
    aria-invalid={fault !== null}
    onchange={({ currentTarget }) => change(currentTarget)}
  />
</label>
{#if fault}<p class="error" role="alert">{refused(fault)}</p>{/if}
