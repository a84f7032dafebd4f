<!-- @component The cue's advice for the leader alone. Each line of a message is one note. -->
<script lang="ts">
  import { getSay } from '../../wording/context';
  import { usualQuestions } from '../../wording/question';
  import { getApp } from '../app';
  import { valuesOf } from './moments';

  const { latest } = getApp();
  const t = getSay();
  const { current } = $derived(latest.evening);
  const notes = $derived(current.notes.flatMap((id) => t.chosen(id, valuesOf(current, latest.evening)).split('\n')));
  const followUps = $derived(
    current.follow_ups.flatMap(({ step, question }) =>
      usualQuestions(step, latest.view.settings.audience, t).slice(question),
    ),
  );
  /** What the results suggest asking about, at the steps where it fits. */
  const prompts = $derived.by(() => {
    const fits = current.moment.is === 'talk' && ['noticed', 'hosts', 'journeys'].includes(current.moment.step);
    return ((fits && latest.guidance.secrets?.prompts) || []).map((prompt) => t.coded('prompt', prompt));
  });
</script>

{#snippet panel(title: string, lines: string[], hint?: string)}
  {#if lines.length}
    <section class="panel notes">
      <h3>{title}</h3>
      <ul>
        {#each lines as line, index (index)}<li>{line}</li>{/each}
      </ul>
      {#if hint}<p class="hint">{hint}</p>{/if}
    </section>
  {/if}
{/snippet}

{@render panel(t('tips-title'), notes)}
{@render panel(t('tips-follow-ups'), followUps)}
{@render panel(t('prompts-title'), prompts, t('prompts-hint'))}

<style>
  li {
    margin: 4px 0 0 16px;
    list-style: disc;
  }
</style>
