<script lang="ts">
  import type { Snippet } from 'svelte';
  import { closeOnBack } from '../back-button.svelte';
  import { getSay } from '../wording/context';
  import { getApp } from './app';
  import TimeUp from './bell/TimeUp.svelte';
  import Faults from './Faults.svelte';

  interface Props {
    title: string;
    wide?: boolean;
    /** Whether the dialog hides the whole page behind it. */
    fillsScreen?: boolean;
    /** The words on the closing button, for a dialog in which closing is the next step. */
    closing?: string;
    /** Whether the closing button has the focus, so that the key that opened the dialog changes nothing in it. */
    startsOnClose?: boolean;
    onclose: () => void;
    children: Snippet;
    /** Whether all in the dialog is saved at once, so that there is nothing to cancel even beside `actions`. */
    savesItself?: boolean;
    actions?: Snippet;
  }

  const {
    title,
    wide = false,
    fillsScreen = false,
    closing,
    startsOnClose,
    savesItself = false,
    onclose,
    children,
    actions,
  }: Props = $props();
  const { feedback, navigation } = getApp();
  const t = getSay();
  const id = $props.id();
  let dialog: HTMLDialogElement;
  let body: HTMLElement;

  closeOnBack(() => dialog.close());
  $effect(() => navigation.countDialog());
  $effect(() => {
    feedback.showRefusal(null);
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-first]')?.focus();
    // The keyboard could not otherwise scroll a body that has no control in it.
    if (!body.querySelector('button, input, select, textarea')) body.tabIndex = 0;
  });
</script>

<dialog bind:this={dialog} class={['stack', { wide, 'fills-screen': fillsScreen }]} aria-labelledby={id} {onclose}>
  <TimeUp />
  <h2 {id}><bdi>{title}</bdi></h2>
  <div class="stack body" bind:this={body}>{@render children()}</div>
  <Faults />
  <div class="row">
    <button
      name="close"
      class={['push', { primary: closing }]}
      data-first={startsOnClose ? '' : undefined}
      onclick={() => dialog.close()}
    >
      {closing ?? t(actions && !savesItself ? 'cancel' : 'close')}
    </button>
    {@render actions?.()}
  </div>
</dialog>

<style>
  dialog {
    width: 560px;
    max-height: calc(100% - 32px);
    padding: 16px;
    overflow: hidden;
    font-size: 1rem;
    color: var(--ink);
    background: var(--paper);
    border: 0;
    border-radius: calc(1.5 * var(--radius));
  }
  dialog::backdrop {
    background: #17211bb0;
  }
  .wide {
    width: 860px;
  }
  .body {
    margin: -4px;
    padding: 4px;
    overflow: hidden auto;
  }
  @media (max-width: 799px) {
    dialog {
      max-width: calc(100% - 12px);
      max-height: calc(100% - 12px);
      padding: 12px;
    }
  }
  dialog.fills-screen {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    border-radius: 0;
  }
  .fills-screen > .body {
    flex-grow: 1;
  }
  dialog > .body {
    flex-shrink: 1;
  }
</style>
