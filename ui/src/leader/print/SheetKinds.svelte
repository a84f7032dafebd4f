<!-- @component Which kinds of rule sheet each table gets. They share its copies, so that all are counted back. -->
<script lang="ts">
  import type { SheetKind } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app.svelte';
  import { kitChoices } from './kit-choices';

  const app = getApp();
  const t = getSay();
  const { sheetKinds } = kitChoices(app.fields);
  const offered = $derived(app.guidance.sheet_kinds);
  const ticked = $derived(offered.filter((kind) => sheetKinds.current.includes(kind)));
  const chosen = $derived<SheetKind[]>(ticked.length ? ticked : ['text']);
  const copies = $derived(app.view.settings.copies);

  function tick(kind: SheetKind, box: HTMLInputElement): void {
    const wanted = box.checked ? [...chosen, kind] : chosen.filter((other) => other !== kind);
    if (wanted.length) sheetKinds.current = wanted;
    else box.checked = true;
    if (wanted.length > copies) void app.configure({ copies: wanted.length });
  }
</script>

<div class="row" role="group" aria-label={t('print-sheet-kinds')}>
  {t('print-sheet-kinds')}
  {#each offered as kind (kind)}
    <label>
      <input
        type="checkbox"
        checked={chosen.includes(kind)}
        onchange={({ currentTarget }) => tick(kind, currentTarget)}
      />
      {t('print-sheet-kind', { kind })}
    </label>
  {/each}
</div>
{#if chosen.length > copies}<p class="warning">{t('print-too-few-copies', { count: chosen.length })}</p>{/if}
