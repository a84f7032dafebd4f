<!-- @component What the leader may note down in the talk: the hands that go up, what is said, and what is agreed. -->
<script lang="ts">
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import Field from '../Field.svelte';
  import QuestionFields from './QuestionFields.svelte';

  const { latest } = getApp();
  const t = getSay();
  const talk = $derived(latest.screen.board.view?.talk);
</script>

{#if talk}<QuestionFields {talk} />{/if}
{#if talk?.step === 'guesses'}
  <section class="panel hands">
    <h3>{t('talk-hands')}</h3>
    <div class="cards">
      {#each talk.hands as [guess, hands] (guess)}
        <Field kind="number" id={['hands', guess]} label={t(`guess-${guess}`)} saved={hands || null} />
      {/each}
    </div>
  </section>
{/if}

<style>
  section {
    padding-block: 4px;
  }
  .cards {
    --least: 220px;
    gap: 4px 16px;
  }
</style>
