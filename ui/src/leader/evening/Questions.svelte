<!-- @component The leader's own questions for the talk. They may tell the secret, so never on a projected screen. -->
<script lang="ts">
  import type { Step } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { ASKING_STEPS, usualQuestions } from '../../wording/question';
  import { getApp } from '../app';
  import Dialog from '../Dialog.svelte';
  import Field from '../Field.svelte';

  const { shell, latest, commands } = getApp();
  const t = getSay();
  const own = $derived(latest.guidance.secrets?.questions ?? {});
  let isOpen = $state(false);

  /** A step's usual questions without its follow-ups, since whatever is left in a changed field is asked. */
  function usualToAsk(step: Step): string[] {
    const count = latest.guidance.secrets?.agenda.filter((slide) => slide.step === step).length;
    return usualQuestions(step, latest.view.settings.audience, t).slice(0, count || 1);
  }
</script>

{#if shell.computer && latest.guidance.secrets}
  <button onclick={() => (isOpen = true)}>{t('questions-open')}</button>
  {#if isOpen}
    <Dialog wide title={t('questions-open')} onclose={() => (isOpen = false)}>
      <p class="hint">{t('questions-hint')}</p>
      {#each ASKING_STEPS as step (step)}
        <Field
          kind="lines"
          id={['questions', step]}
          label={t(`${step}-title`)}
          saved={(own[step] ?? usualToAsk(step)).join('\n')}
          placeholder={t('questions-left-out')}
        />
        <div>
          <button
            class="quiet"
            disabled={!own[step]}
            onclick={() => commands.run({ do: 'questions', step, lines: null })}
          >
            {t('questions-usual')}
          </button>
        </div>
      {/each}
    </Dialog>
  {/if}
{:else if shell.computer}
  <p class="hint">{t('questions-projected')}</p>
{/if}
