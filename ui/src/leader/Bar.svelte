<!-- @component The bar that every page of an event has: Undo, the menu, and between them what the page puts there. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../design/Icon.svelte';
  import { getSay } from '../wording/context';
  import { getApp } from './app';
  import Menu from './Menu.svelte';
  import PhonesButton from './phones/PhonesButton.svelte';
  import { stepWords } from './step-words';

  /** With `atFoot`, the bar stands under the board, and has the cue's buttons to make room for. */
  const { atFoot = false, children }: { atFoot?: boolean; children: Snippet } = $props();
  const { latest, undoHistory } = getApp();
  const t = getSay();
  const { undo } = $derived(latest.guidance);
  const undoWords = $derived(undo ? t('labelled', { label: t('undo'), text: stepWords(undo, t) }) : t('undo'));
  const { room } = $derived(latest.screen);
  /** Helpers' phones need no watching, so they get a button here only while one is asking to be let in. */
  const showsPhones = $derived(room && (room.mode !== 'paper' || room.pairing_codes.length > 0));
</script>

<svelte:element this={atFoot ? 'div' : 'header'} class={['row bar', { 'at-foot': atFoot }]}>
  <button name="undo" title={undoWords} disabled={!undo} onclick={() => undoHistory.step('undo')}>
    <Icon name="undo" />
    {atFoot ? t('undo') : undoWords}
  </button>
  {#if atFoot}<Menu />{/if}
  {#if showsPhones}<PhonesButton />{/if}
  {@render children()}
  {#if !atFoot}<Menu />{/if}
</svelte:element>

<style>
  .bar {
    flex: none;
  }
  .bar:not(.at-foot) {
    flex-wrap: nowrap;
  }
  .bar > :global(button) {
    flex: none;
  }
  .bar > [name='undo'] {
    flex: 0 1 auto;
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .at-foot > :global(button.primary),
  .at-foot > :global(button.primary:hover:enabled) {
    padding-block: 5px;
    color: var(--on-gold);
    background: var(--gold);
  }
  @media (max-width: 799px) {
    .bar {
      padding: 3px 6px;
    }
    .bar:not(.at-foot) > [name='undo'] {
      padding-block: 0;
      font-size: 0.9em;
      line-height: 1.1;
      white-space: normal;
    }
    .bar:not(.at-foot) > :global([name='menu']) {
      margin-left: auto;
    }
    .at-foot > :global(button),
    .at-foot > [name='undo'] {
      flex: 1 1 auto;
    }
  }
</style>
