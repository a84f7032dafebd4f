<!-- @component The evening's cues with their minutes. In the talk, a step can be chosen from it. -->
<script lang="ts">
  import type { Cue } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import { isPreparing, isSameMoment, valuesOf } from './moments';

  /** `onjump` is called when the leader has gone to another step. */
  const { onjump }: { onjump?: () => void } = $props();
  const { latest, commands } = getApp();
  const t = getSay();
  const isTalk = $derived(latest.view.stage === 'talk');
  const cues = $derived(latest.evening.cues.filter(({ moment }) => !isPreparing(moment)));
  const talk = $derived(cues.filter(({ moment }) => moment.is === 'talk'));
  const beforeTalk = $derived(cues.filter(({ moment }) => moment.is !== 'talk' && moment.is !== 'moves'));
  const { plan, minutes_over } = $derived(latest.guidance.set_up);

  const titleOf = (cue: Cue): string => t.chosen(cue.title, valuesOf(cue, latest.evening));

  async function jumpTo({ moment }: Cue): Promise<void> {
    if (moment.is === 'talk' && (await commands.run({ do: 'step', step: moment.step }))) onjump?.();
  }
</script>

<ol class="cue-list">
  {#if isTalk}
    {#each talk as cue, index (index)}
      <li>
        <button aria-pressed={isSameMoment(cue.moment, latest.moment)} onclick={() => jumpTo(cue)}>
          <span>
            {titleOf(cue)}
            {#if cue.optional}<i>({t('agenda-optional')})</i>{/if}
          </span>
          <b>{t('plan-minutes', cue)}</b>
        </button>
      </li>
    {/each}
  {:else}
    {#each beforeTalk as cue, index (index)}
      <li aria-current={isSameMoment(cue.moment, latest.moment) && 'step'}>
        <span>{titleOf(cue)}</span> <b>{t('plan-minutes', cue)}</b>
      </li>
    {/each}
    <!-- Each game is followed by a minute in which people get up. -->
    <li><span>{t('board-moves')}</span> <b>{t('plan-minutes', { minutes: latest.evening.values.games })}</b></li>
    <li><span>{t('page-talk')}</span> <b>{t('plan-minutes', { minutes: plan.talk })}</b></li>
  {/if}
</ol>
{#if minutes_over && latest.view.stage === 'set-up'}
  <p class="warning">{t('plan-over', { minutes: minutes_over })}</p>
{/if}

<style>
  li,
  button {
    display: flex;
    justify-content: space-between;
    align-items: center;
    gap: 8px;
  }
  li {
    padding: 2px 0;
    border-top: 1px solid var(--line);
  }
  [aria-current='step'] {
    font-weight: 700;
    color: var(--accent);
  }
  button {
    flex: 1;
    text-align: start;
  }
  b {
    white-space: nowrap;
  }
</style>
