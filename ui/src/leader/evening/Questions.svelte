<!-- @component The leader's own questions for the talk. They may tell the secret, so never on a projected screen. -->
<script lang="ts">
  import { getSay } from '../../wording/context';
  import { ASKING_STEPS } from '../../wording/question';
  import { getApp } from '../app';
  import Dialog from '../Dialog.svelte';
  import Field from '../Field.svelte';

  const { shell, latest, commands } = getApp();
  const t = getSay();
  const own = $derived(latest.guidance.secrets?.questions ?? {});
  let isOpen = $state(false);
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
          saved={own[step]?.join('\n') ?? t(`ask-${step}`, latest.view.settings)}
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
{/if}
