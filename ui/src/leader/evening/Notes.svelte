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
    const fits = current.moment.is === 'talk' && ['hosts', 'journeys'].includes(current.moment.step);
    return (fits && latest.guidance.secrets?.prompts) || [];
  });
</script>

{#if notes.length}
  <section class="panel notes">
    <h3>{t('tips-title')}</h3>
    <ul>
      {#each notes as note, index (index)}<li>{note}</li>{/each}
    </ul>
  </section>
{/if}
{#if followUps.length}
  <section class="panel follow-ups">
    <h3>{t('tips-follow-ups')}</h3>
    <ul>
      {#each followUps as question, index (index)}<li>{question}</li>{/each}
    </ul>
  </section>
{/if}
{#if prompts.length}
  <section class="panel prompts">
    <h3>{t('prompts-title')}</h3>
    <ul>
      {#each prompts as prompt, index (index)}<li>{t.coded('prompt', prompt)}</li>{/each}
    </ul>
    <p class="hint">{t('prompts-hint')}</p>
  </section>
{/if}

<style>
  li {
    margin: 4px 0 0 16px;
    list-style: disc;
  }
</style>
