<!-- @component A button for what would be hard to take back. It asks again before it acts. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { onChange } from './on-change.svelte';
  import { getSay } from './wording/context';

  interface Props {
    label: string;
    /** The warning to confirm. With no warning, the button acts at once. */
    warning: string | undefined;
    look?: 'primary' | 'quiet';
    act: () => unknown;
  }

  const { label, warning, look, act }: Props = $props();
  const t = getSay();
  let asking = $state(false);
  let button: HTMLElement;

  // The question was about what the button did before.
  onChange(
    () => `${label} ${Boolean(warning)}`,
    () => (asking = false),
  );

  async function answer(yes: boolean): Promise<void> {
    asking = false;
    if (yes) act();
    await tick();
    button?.focus();
  }
</script>

<button bind:this={button} class={look} disabled={asking} onclick={() => (warning ? (asking = true) : act())}>
  {label}
</button>
{#if asking}
  <div class="warning row" role="alert">
    <p>{warning}</p>
    <button onclick={() => answer(true)}>{label}</button>
    <button onclick={() => answer(false)} {@attach (cancel) => cancel.focus()}>{t('cancel')}</button>
  </div>
{/if}

<style>
  div {
    width: 100%;
  }
  :global(.row) > div {
    order: 1;
  }
</style>
