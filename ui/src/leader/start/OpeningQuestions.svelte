<!-- @component The three questions that open a new event, each answered as it was last time. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Audience, Paper } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import { USUAL_TROOP } from '../typed-fields';
  import Dialog from '../Dialog.svelte';
  import { PROJECTIONS } from '../ProjectionChoice.svelte';

  /** A practice event brings its own players, and is not asked how many there are. */
  const { practice, onclose }: { practice: boolean; onclose: () => void } = $props();
  const AUDIENCES: Audience[] = ['children', 'teenagers', 'adults'];
  const LETTER_REGIONS = ['US', 'CA', 'MX', 'PH', 'CL', 'CO', 'VE'];
  const { latest, requests } = getApp();
  const t = getSay();
  const last = untrack(() => latest.screen.answers);
  let audience = $state(last.audience ?? 'children');
  let expected = $state(last.expected);
  // Most projectors mirror the laptop, and this is the one answer that shows nothing private if it is wrong.
  let projection = $state(last.projection ?? 'mirrored');
  let isBusy = $state(false);

  /** The size of paper that is usual in this computer's region. */
  function usualPaper(): Paper {
    return LETTER_REGIONS.includes(navigator.language.split('-').at(-1) ?? '') ? 'letter' : 'a4';
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    isBusy = true;
    const answers = { audience, expected: practice ? null : expected, projection };
    await requests.ask({ ask: 'new', practice, paper: usualPaper(), answers });
    isBusy = false;
  }
</script>

<Dialog title={t(practice ? 'practice-event' : 'opening-title')} {onclose}>
  <form id="opening" class="stack" {onsubmit}>
    <fieldset>
      <legend>{t('setting-audience')}</legend>
      <div class="row">
        {#each AUDIENCES as value (value)}
          <label class="panel">
            <input type="radio" name="audience" {value} bind:group={audience} />
            {t(`audience-${value}`)}
          </label>
        {/each}
      </div>
    </fieldset>
    {#if !practice}
      <label>
        <b>{t('setting-expected')}</b>
        <input type="number" name="expected" min="0" max="9999" placeholder={USUAL_TROOP} bind:value={expected} />
      </label>
    {/if}
    <fieldset>
      <legend>{t('setting-projection')}</legend>
      {#each PROJECTIONS as value (value)}
        <label class="panel">
          <input type="radio" name="projection" {value} bind:group={projection} />
          <span>{t(`projection-${value}`)} <span class="hint">{t(`projection-${value}-hint`)}</span></span>
        </label>
      {/each}
    </fieldset>
  </form>
  {#snippet actions()}
    <button name="begin" form="opening" class="primary" data-first disabled={isBusy}>{t('opening-go')}</button>
  {/snippet}
</Dialog>

<style>
  fieldset {
    display: grid;
    gap: 6px;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 6px;
    padding: 0;
    font-weight: 700;
  }
  .panel {
    flex: 1 1 auto;
    padding: 4px 10px;
    cursor: pointer;
  }
  .panel:has(:checked) {
    background: var(--accent-light);
    border-color: var(--accent);
  }
  .hint {
    display: block;
  }
</style>
