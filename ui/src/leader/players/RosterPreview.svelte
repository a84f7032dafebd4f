<!-- @component What a roster was taken to say and what is in doubt, to be corrected before anyone is added. -->
<script lang="ts">
  import type { Fix, FoundPlayer, Reply, Request, Source } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { refused } from '../../wording/phrases';
  import { getApp } from '../app';
  import Dialog from '../Dialog.svelte';
  import RosterColumns from './RosterColumns.svelte';
  import RosterEntries from './RosterEntries.svelte';

  interface Props {
    source: Source;
    first: Extract<Reply, { is: 'roster' }>;
    onadd: (people: FoundPlayer[], known: boolean[], namesakes: boolean) => void;
    onclose: () => void;
  }

  type Corrections = Pick<Extract<Request, { ask: 'read-roster' }>, 'choice' | 'roles' | 'fixes'>;

  const ENCODINGS = {
    macintosh: 'Mac Roman',
    cp850: 'DOS 850',
    cp437: 'DOS 437',
    cp852: 'DOS 852',
    cp866: 'DOS 866',
    'utf-8': 'UTF-8',
    ...Object.fromEntries([0, 1, 2, 3, 4, 5, 6, 7].map((digit) => [`windows-125${digit}`, `Windows 125${digit}`])),
  };
  const UNCORRECTED: Corrections = { choice: 0, roles: null, fixes: [] };

  const { source, first, onadd, onclose }: Props = $props();
  const { requests } = getApp();
  const t = getSay();
  let current = $derived(first);
  let corrections = $state.raw(UNCORRECTED);
  let list: { showFirst(doubt: number): void };
  let encoding = $state<string | null>(null);
  const { reading, entries, choices, doubts, known, problem } = $derived(current);
  const fresh = $derived(known.filter((isKnown) => !isKnown).length);
  const hasAccents = $derived(first.entries.some(({ text }) => /\P{ASCII}/u.test(text)));

  async function readWith(wanted: Corrections): Promise<void> {
    corrections = wanted;
    const reply = await requests.ask({ ask: 'read-roster', source, encoding, ...wanted });
    if (reply?.is === 'roster' && corrections === wanted) current = reply;
  }

  function fix(entry: number, how: Fix): void {
    void readWith({ ...corrections, fixes: [...corrections.fixes, { entry, fix: how }] });
  }
</script>

<Dialog title={t('roster-found', { count: reading.players.length })} wide {onclose}>
  {#if problem}<p class="error">{refused(problem, t)}</p>{/if}
  {#if choices.length > 1}
    <fieldset class="warning">
      <b>{t('roster-choose')}</b>
      {#each choices as { layout, sheet, count, names }, choice (choice)}
        <label>
          <input
            type="radio"
            name="reading"
            checked={choice === corrections.choice}
            onchange={() => readWith({ ...UNCORRECTED, choice })}
          />
          <span>
            {sheet ? t('roster-sheet', { sheet }) : ''}
            {t(`layout-${layout}`)}
            {t('roster-sample', { count, names })}
          </span>
        </label>
      {/each}
    </fieldset>
  {/if}
  {#each reading.remarks as remark, index (index)}<p class="warning">{t.coded('remark', remark)}</p>{/each}
  {#each doubts as doubt, position (doubt.code)}
    <div class="warning row">
      <p>{t.coded('doubt', doubt)}</p>
      {#if entries.some((entry) => entry.doubts.includes(position))}
        <button name="show-{doubt.code}" onclick={() => list.showFirst(position)}>{t('roster-show-doubted')}</button>
      {/if}
    </div>
  {/each}
  {#if first.has_encoding && hasAccents}
    <label class="row">
      {t('roster-encoding')}
      <select name="encoding" bind:value={encoding} onchange={() => readWith({ ...UNCORRECTED })}>
        <option value={null}>{t('roster-encoding-guess')}</option>
        {#each Object.entries(ENCODINGS) as [value, name] (value)}<option {value}>{name}</option>{/each}
      </select>
    </label>
  {/if}
  {#if reading.columns.length > 1}
    <RosterColumns columns={reading.columns} onchange={(roles) => readWith({ ...corrections, roles, fixes: [] })} />
  {/if}
  {#if reading.skipped.length}<h3>{t('roster-skipped', { count: reading.skipped.length })}</h3>{/if}
  <RosterEntries bind:this={list} {entries} players={reading.players} {known} onfix={fix} />
  {#snippet actions()}
    {#if known.length === 1 && !fresh}
      <button onclick={() => onadd(reading.players, known, true)}>{t('roster-namesake')}</button>
    {/if}
    <button class="primary" data-first disabled={problem !== null} onclick={() => onadd(reading.players, known, false)}>
      {t('roster-add', { count: fresh })}
    </button>
  {/snippet}
</Dialog>

<style>
  .row p {
    flex: 1 1 14em;
  }
  fieldset {
    display: grid;
    gap: 4px;
    margin: 0;
  }
</style>
