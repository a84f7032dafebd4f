<!-- @component The checkboxes for the parts that the print kit can do without. -->
<script lang="ts">
  import type { Part } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import { kitChoices } from './kit-choices';

  const { latest, fields } = getApp();
  const t = getSay();
  const { partsLeftOut, printsSpare } = kitChoices(fields, latest);
  const PARTS = ['signs', 'scores', 'tournament', 'seating', 'tags', 'observer', 'key', 'reveal', 'take-home'] as const;
  /** The parts whose names tell nothing. The signs stay in, so that the kit opens at a page that the room may see. */
  const HARMLESS: Part[] = ['scores', 'tournament', 'seating', 'tags'];
  const offered = $derived(PARTS.filter((part) => !latest.screen.projected || HARMLESS.includes(part)));

  function tick(part: Part, isWanted: boolean): void {
    const others = partsLeftOut.current.filter((other) => other !== part);
    partsLeftOut.current = isWanted ? others : [...others, part];
  }
</script>

<details>
  <summary>{t('print-parts')}</summary>
  <p class="hint">{t('print-parts-hint')}</p>
  <div class="parts">
    {#each offered as part (part)}
      <label>
        <input
          type="checkbox"
          checked={!partsLeftOut.current.includes(part)}
          onchange={({ currentTarget }) => tick(part, currentTarget.checked)}
        />
        {t(`part-${part}`, latest.view.settings)}
      </label>
    {/each}
    <label><input type="checkbox" bind:checked={printsSpare.current} /> {t('print-spare')}</label>
  </div>
</details>

<style>
  .parts {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 2px 8px;
  }
</style>
