<!-- @component Everything about the paper that a plain meeting need not be asked, and a preview of each part. -->
<script lang="ts">
  import type { Part } from '../../protocol';
  import StoredSelect from '../../StoredSelect.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import BackToEvening from '../BackToEvening.svelte';
  import Layout from '../Layout.svelte';
  import Notices from '../Notices.svelte';
  import NumberSetting from '../NumberSetting.svelte';
  import SettingChoice from '../SettingChoice.svelte';
  import { FileMaker, isKitPrinted } from './files.svelte';
  import KitButton from './KitButton.svelte';
  import KitParts from './KitParts.svelte';
  import Preview from './Preview.svelte';
  import SheetKinds from './SheetKinds.svelte';

  type KitPart = Exclude<Part, 'moves' | 'players' | 'leader'>;

  const PARTS: KitPart[] = [
    'kit',
    'sheets',
    'tournament',
    'signs',
    'scores',
    'seating',
    'tags',
    'observer',
    'cutouts',
    'guide',
    'key',
    'helpers',
    'reveal',
    'take-home',
  ];
  const BOTH_SIDES = { one: false, both: true, unknown: null };
  const SIDES = ['one', 'both', 'unknown'] as const;
  const { latest, requests } = getApp();
  const t = getSay();
  const maker = new FileMaker();
  const { tables_planned, has_cut_outs, has_rings } = $derived(latest.guidance.paper);
  const { projected, answers } = $derived(latest.screen);
  const parts = $derived(
    PARTS.filter((part) => (part !== 'cutouts' || has_cut_outs) && (part !== 'helpers' || has_rings)),
  );
  const isPrinted = $derived(isKitPrinted(latest));
  let part = $state<KitPart>('sheets');
  let table = $state<number | null>(null);

  $effect.pre(() => {
    if (!parts.includes(part)) part = 'sheets';
  });
</script>

<Layout sideWidth={390}>
  {#snippet aside()}
    <h2>{t('page-print')}</h2>
    {#if latest.view.stage === 'set-up'}<NumberSetting setting="expected" />{/if}
    <SettingChoice setting="paper" values={['a4', 'letter']} />
    <label class="spread">
      {t('print-sides-title')}
      <StoredSelect
        name="sides"
        value={SIDES.find((sides) => BOTH_SIDES[sides] === answers.both_sides) ?? 'unknown'}
        save={(sides) => requests.ask({ ask: 'both-sides', both_sides: BOTH_SIDES[sides] })}
      >
        {#each SIDES as value (value)}<option {value}>{t(`print-sides-${value}`)}</option>{/each}
      </StoredSelect>
    </label>
    <NumberSetting setting="copies" />
    <SheetKinds />
    <KitParts />
    <KitButton {maker} {isPrinted} />
    <Notices />
  {/snippet}

  {#if projected}
    <p class="warning">{t('refused-projected')}</p>
  {:else}
    <div class="row">
      <select name="part" bind:value={part} aria-label={t('print-part')}>
        {#each parts as value (value)}<option {value}>{t(`part-${value}`, latest.view.settings)}</option>{/each}
      </select>
      <select bind:value={table} aria-label={t('print-all-tables')}>
        <option value={null}>{t('print-all-tables')}</option>
        {#each tables_planned as value (value)}<option {value}>{t('table', { table: value })}</option>{/each}
      </select>
      <button disabled={maker.busy} onclick={() => maker.print(part, table)}>{t('print-alone')}</button>
    </div>
    {const order = $derived(maker.order(part, table))}
    <Preview
      label={t(`part-${part}`, latest.view.settings)}
      order={{ ...order, copies: order.sheets.length || 1, blank_backs: false }}
    />
  {/if}

  {#snippet footer()}<BackToEvening isMain={isPrinted} />{/snippet}
</Layout>
