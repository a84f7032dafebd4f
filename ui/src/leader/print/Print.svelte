<script lang="ts">
  import type { Part } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import SettingChoice from '../SettingChoice.svelte';
  import Layout from '../Layout.svelte';
  import CarriedSheets from '../meeting/CarriedSheets.svelte';
  import PlanFields from '../meeting/PlanFields.svelte';
  import Questions from '../meeting/Questions.svelte';
  import { pageOf } from '../navigation.svelte';
  import Notices from '../Notices.svelte';
  import NumberSetting from '../NumberSetting.svelte';
  import { FileMaker } from './files.svelte';
  import { kitChoices } from './kit-choices';
  import KitParts from './KitParts.svelte';
  import MadeFiles from './MadeFiles.svelte';
  import PaperCount from './PaperCount.svelte';
  import Preview from './Preview.svelte';
  import SheetKinds from './SheetKinds.svelte';

  type KitPart = Exclude<Part, 'moves'>;

  const { latest, navigation, requests, fields } = getApp();
  const t = getSay();
  const { blankBacks } = kitChoices(fields);
  const FOR_PLAYERS: KitPart[] = ['players', 'sheets', 'tournament', 'signs', 'scores', 'seating', 'tags', 'observer'];
  const FOR_LEADER: KitPart[] = ['leader', 'guide', 'key', 'reveal', 'take-home'];
  const { stage, tables, notices } = $derived(latest.view);
  const forPlayers = $derived<KitPart[]>(
    latest.guidance.paper.has_cut_outs ? [...FOR_PLAYERS, 'cutouts'] : FOR_PLAYERS,
  );
  const { tables_planned, tables_printed, outdated_paper } = $derived(latest.guidance.paper);
  const projected = $derived(latest.screen.projected);
  const isPrinted = $derived(
    tables_printed.length > 0 && !outdated_paper && !notices.some(({ code }) => code === 'unprinted'),
  );
  const maker = new FileMaker();
  const kit = $derived([maker.order('players'), maker.order('leader')]);
  let part = $state<KitPart>('sheets');
  let table = $state<number | null>(null);

  $effect.pre(() => {
    if (![...forPlayers, ...FOR_LEADER].includes(part)) part = 'sheets';
  });
</script>

<Layout sideWidth={390}>
  {#snippet aside()}
    <h2>{t('print-title', { tables: tables_planned.length })}</h2>
    {#if stage === 'set-up'}
      <NumberSetting setting="expected" placeholder={String(tables.flatMap(({ players }) => players).length || 24)} />
    {/if}
    <SettingChoice setting="audience" values={['children', 'teenagers', 'adults']} />
    <NumberSetting setting="minutes" />
    <SettingChoice setting="paper" values={['a4', 'letter']} />
    <NumberSetting setting="copies" />
    <SheetKinds />
    <label><input type="checkbox" bind:checked={blankBacks.current} /> {t('print-backs')}</label>
    {#if !projected}
      <KitParts />
      <button class={{ primary: !isPrinted }} name="kit" disabled={maker.busy} onclick={() => maker.print(...kit)}>
        {t(maker.busy ? 'print-busy' : 'print-kit')}
      </button>
      <PaperCount orders={kit} />
      <MadeFiles {maker} />
      <p class="hint">{t('print-kit-hint')}</p>
      {#if forPlayers.includes('cutouts')}<p class="warning">{t('print-cutouts-hint')}</p>{/if}
      <PlanFields />
      <Questions />
      <CarriedSheets />
    {/if}
    <Notices />
  {/snippet}

  {#if projected}
    <div class="warning row">
      <p>{t('refused-projected')}</p>
      <button onclick={() => requests.ask({ ask: 'projected', on: false })}>{t('projected-off')}</button>
    </div>
  {:else}
    <div class="row">
      <select name="part" bind:value={part} aria-label={t('print-part')}>
        {#each [forPlayers, FOR_LEADER] as parts, index (index)}
          <optgroup label={t(index ? 'print-for-leader' : 'print-for-players')}>
            {#each parts as value (value)}<option {value}>{t(`part-${value}`)}</option>{/each}
          </optgroup>
        {/each}
      </select>
      <select bind:value={table} aria-label={t('print-all-tables')}>
        <option value={null}>{t('print-all-tables')}</option>
        {#each tables_planned as value (value)}<option {value}>{t('table', { table: value })}</option>{/each}
      </select>
      <button disabled={maker.busy} onclick={() => maker.print(maker.order(part, table))}>{t('print-alone')}</button>
    </div>
    {const order = $derived(maker.order(part, table))}
    <Preview label={t(`part-${part}`)} order={{ ...order, copies: order.sheets.length || 1, blank_backs: false }} />
  {/if}

  {#snippet footer()}
    <button
      class={['push', { primary: isPrinted || projected }]}
      onclick={() => navigation.go(stage === 'set-up' ? 'welcome' : pageOf(stage))}
    >
      {t(stage === 'set-up' ? 'next-welcome' : 'back-to-meeting')}
    </button>
  {/snippet}
</Layout>
