<!-- @component The talk's steps with their minutes, to jump between. -->
<script lang="ts">
  import type { Step } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';

  const { current }: { current: Step } = $props();
  const { latest, commands } = getApp();
  const t = getSay();
  const agenda = $derived(latest.guidance.talk.agenda);
  const item = $derived(agenda.find(({ step }) => step === current));
</script>

{#if item}
  <details class="panel agenda">
    <summary>{t('agenda-title', item)}{item.optional ? ` (${t('agenda-optional')})` : ''}</summary>
    {#each agenda as { step, minutes, optional } (step)}
      <button aria-pressed={step === current} onclick={() => commands.run({ do: 'step', step })}>
        <span>
          {t(`${step}-title`)}
          {#if optional}<i>({t('agenda-optional')})</i>{/if}
        </span>
        <b>{t('plan-minutes', { minutes })}</b>
      </button>
    {/each}
  </details>
{/if}

<style>
  button {
    display: flex;
    justify-content: space-between;
    align-items: center;
    gap: 8px;
    width: 100%;
    margin-top: 3px;
    text-align: start;
  }
  b {
    white-space: nowrap;
  }
</style>
