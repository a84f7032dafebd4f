<!-- @component The evening's cues with their minutes. In the talk, a slide can be chosen from it. -->
<script lang="ts">
  import type { Cue, Slide } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { questionOf } from '../../wording/question';
  import { getApp } from '../app';
  import { isPreparing, isSameMoment, valuesOf } from './moments';

  /** `onjump` is called when the leader has gone to another step. */
  const { onjump }: { onjump?: () => void } = $props();
  const { latest, commands } = getApp();
  const t = getSay();
  const isTalk = $derived(latest.view.stage === 'talk');
  const cues = $derived(latest.evening.cues.filter(({ moment }) => !isPreparing(moment)));
  const beforeTalk = $derived(cues.filter(({ moment }) => moment.is !== 'talk' && moment.is !== 'moves'));
  const { plan, minutes_over } = $derived(latest.guidance.set_up);

  const titleOf = (cue: Cue): string => t.chosen(cue.title, valuesOf(cue, latest.evening));

  async function jumpTo({ step, question }: Slide): Promise<void> {
    if (await commands.run({ do: 'step', step, question })) onjump?.();
  }
</script>

<ol class="cue-list">
  {#if isTalk}
    {#each cues as cue, index (index)}
      {#if cue.moment.is === 'talk'}
        {const slide = $derived(cue.moment)}
        <li>
          <button aria-pressed={isSameMoment(slide, latest.moment)} onclick={() => jumpTo(slide)}>
            <span>
              <bdi>{questionOf(slide, cue.own_question, latest.view.settings.audience, t)}</bdi>
              {#if cue.optional}<i>({t('agenda-optional')})</i>{/if}
            </span>
            <b>{t('plan-minutes', cue)}</b>
          </button>
        </li>
      {/if}
    {/each}
  {:else}
    {#each beforeTalk as cue, index (index)}
      <li aria-current={isSameMoment(cue.moment, latest.moment) && 'step'}>
        <span>{titleOf(cue)}</span> <b>{t('plan-minutes', cue)}</b>
      </li>
    {/each}
    <!-- Each game is followed by a pause in which people get up. -->
    <li>
      <span>{t('board-moves')}</span> <b>{t('plan-minutes', { minutes: latest.evening.values.games * plan.moves })}</b>
    </li>
    <li><span>{t('page-talk')}</span> <b>{t('plan-minutes', { minutes: plan.talk })}</b></li>
  {/if}
</ol>
{#if isTalk && latest.evening.spare_steps.length}
  <div class="row spare-steps">
    {t('agenda-spare')}
    {#each latest.evening.spare_steps as step (step)}
      <button onclick={() => jumpTo({ step, question: 0 })}>{t(`${step}-title`)}</button>
    {/each}
  </div>
{/if}
{#if minutes_over && latest.view.stage === 'set-up'}
  <p class="warning">{t('plan-over', { minutes: minutes_over })}</p>
{/if}

<style>
  .spare-steps {
    margin-top: 8px;
  }
  li,
  li button {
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
  li button {
    flex: 1;
    text-align: start;
  }
  b {
    white-space: nowrap;
  }
</style>
