<!-- @component Which kinds of rule sheet each table gets. They share its copies, so that all are counted back. -->
<script lang="ts">
  import type { SheetKind } from '../../protocol';
  import StoredCheckbox from '../../StoredCheckbox.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import { kitChoices } from './kit-choices';

  const { latest, commands, fields } = getApp();
  const t = getSay();
  const { sheetKinds } = kitChoices(fields, latest);
  const offered = $derived(latest.guidance.paper.sheet_kinds);
  const ticked = $derived(offered.filter((kind) => sheetKinds.current.includes(kind)));
  const chosen = $derived<SheetKind[]>(ticked.length ? ticked : ['text']);
  const copies = $derived(latest.view.settings.copies);

  /** The last tick cannot be taken away, as every table needs some kind of sheet. */
  function tick(kind: SheetKind, isWanted: boolean): void {
    const wanted = isWanted ? [...chosen, kind] : chosen.filter((other) => other !== kind);
    if (wanted.length) sheetKinds.current = wanted;
    if (wanted.length > copies) void commands.configure({ copies: wanted.length });
  }
</script>

<div class="row" role="group" aria-label={t('print-sheet-kinds')}>
  {t('print-sheet-kinds')}
  {#each offered as kind (kind)}
    <label>
      <StoredCheckbox checked={chosen.includes(kind)} save={(isWanted) => tick(kind, isWanted)} />
      {t('print-sheet-kind', { kind })}
    </label>
  {/each}
</div>
{#if chosen.length > copies}<p class="warning">{t('print-too-few-copies', { count: chosen.length })}</p>{/if}
