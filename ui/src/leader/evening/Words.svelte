<!-- @component What the leader says aloud at this cue. Each line of the message is a paragraph. -->
<script lang="ts">
  import Icon from '../../design/Icon.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import { valuesOf } from './moments';

  /** With `small`, the words leave room for something else. */
  const { small = false }: { small?: boolean } = $props();
  const { latest } = getApp();
  const t = getSay();
  const { current } = $derived(latest.evening);
  const lines = $derived(current.say ? t.chosen(current.say, valuesOf(current, latest.evening)).split('\n') : []);
</script>

{#if lines.length}
  <section class={['panel say', { small }]} aria-live="polite">
    <h3><Icon name="message-text" /> {t('say-aloud')}</h3>
    <div>
      {#each lines as line, index (index)}<p>{line}</p>{/each}
    </div>
  </section>
{/if}

<style>
  section {
    background: var(--warn-light);
    border-color: var(--warn-edge);
    border-bottom-left-radius: 2px;
  }
  h3 {
    font-size: 0.87em;
    white-space: nowrap;
    color: var(--warn);
  }
  p {
    margin-top: 2px;
    font-size: 1.3em;
    line-height: 1.25;
  }
  .small {
    display: flex;
    align-items: baseline;
    gap: 0 10px;
    padding: 4px 10px;
  }
  .small p {
    margin: 0;
    font-size: 1.05em;
  }
  @media (max-width: 799px) {
    p {
      font-size: 1.1em;
    }
    .small {
      display: block;
    }
    .small p {
      font-size: 0.95em;
    }
  }
</style>
