<script lang="ts">
  import type { RosterEdit } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { refused } from '../../wording/phrases';
  import { getApp } from '../app';
  import BackToEvening from '../BackToEvening.svelte';
  import NextButton from '../evening/NextButton.svelte';
  import Calls from '../games/Calls.svelte';
  import Layout from '../Layout.svelte';
  import Notices from '../Notices.svelte';
  import NumberSetting from '../NumberSetting.svelte';
  import AddNames from './AddNames.svelte';
  import Arrivals from './Arrivals.svelte';
  import Departures from './Departures.svelte';
  import PeopleList from './PeopleList.svelte';
  import { RosterReading } from './roster/reading.svelte';
  import RosterEntries from './roster/RosterEntries.svelte';
  import Seating from './Seating.svelte';

  const { latest, commands, lead, fields, requests } = getApp();
  const t = getSay();
  const { stage, people, tables, self_moving } = $derived(latest.view);
  const { seating_problem } = $derived(latest.guidance.set_up);
  const seated = $derived(people.filter((person) => person.table !== null).length);
  const knowing = $derived(people.filter((person) => person.played_before && person.presence.is === 'playing'));
  const typedNames = fields.field('names', '');
  const hasNames = $derived(people.length > 0 || typedNames.current.trim() !== '');
  const roster = new RosterReading(requests, fields.field<RosterEdit[]>('names-edits', []));
  /** The list in the box as it has been read. A single name beside a seating needs no showing. */
  const typedList = $derived.by(() => {
    const { isTyped, reply, isPreviewed } = roster;
    const isShown = stage === 'set-up' && isTyped && !isPreviewed;
    return isShown && reply && reply.entries.length > (people.length ? 1 : 0) ? reply : null;
  });
  let addNames = $state<{ addTyped(): Promise<void> }>();

  /** Names that are typed are added on the way. If they raise a question, the leader stays to answer it. */
  async function goOnWithNames(): Promise<void> {
    await addNames?.addTyped();
    if (!typedNames.current.trim()) await lead.next();
  }

  async function goOnWithout(movesItself: boolean): Promise<void> {
    if (movesItself === self_moving || (await commands.run({ do: 'self-moving', on: movesItself }))) await lead.next();
  }
</script>

{#snippet seating()}
  <div class="row" hidden={!people.length}>
    <h2>{t('seating')}</h2>
    {#if stage === 'set-up'}
      <div class="push"><NumberSetting setting="decks" placeholder={t('setting-decks-any')} /></div>
    {/if}
    {#if stage !== 'play' && stage !== 'talk' && tables.length}
      <button onclick={() => commands.run({ do: 'reseat', in_order: false, anyway: false })}>{t('reshuffle')}</button>
    {/if}
  </div>
  <Arrivals />
  <Departures />
  <Notices />
  {#if latest.screen.board.view?.moves_are_new}<Calls />{/if}
  {#if stage === 'set-up' && knowing.length}
    <div class="good row">
      <p>{t('played-before-spread', { count: knowing.length })}</p>
      <button onclick={() => commands.run({ do: 'observe', ids: knowing.map((person) => person.id) })}>
        {t('played-before-observe')}
      </button>
    </div>
  {/if}
  {#if !people.length}
    <p class="panel choice">{t('names-with')} <span class="hint">{t('seating-empty')}</span></p>
    <p class="panel choice">{t('names-without')}</p>
  {:else if seating_problem}
    <p class="warning">{refused(seating_problem, t)}</p>
  {:else}
    <Seating />
  {/if}
{/snippet}

<Layout sideWidth={390}>
  {#snippet aside()}
    {#if stage !== 'talk'}<AddNames bind:this={addNames} {roster} />{/if}
    {#if people.length}<PeopleList />{/if}
  {/snippet}

  {#if typedList}
    <h2>{t('roster-found', { count: typedList.reading.players.length })}</h2>
    {#if !typedList.is_certain}<p class="warning">{t('roster-will-ask')}</p>{/if}
    <RosterEntries reply={typedList} {roster} />
  {:else}
    {@render seating()}
  {/if}

  {#snippet footer()}
    {#if seated}<p>{t('seated-summary', { players: seated, tables: tables.length })}</p>{/if}
    {#if latest.moment.is !== 'names'}
      <BackToEvening />
    {:else if hasNames}
      <NextButton onclick={goOnWithNames} />
    {:else}
      <button name="no-names" onclick={() => goOnWithout(true)}>{t('names-none')}</button>
      <NextButton canWait words={t('names-later')} onclick={() => goOnWithout(false)} />
    {/if}
  {/snippet}
</Layout>

<style>
  .choice {
    font-size: 1.15em;
  }
  .choice .hint {
    display: block;
    font-size: 0.8em;
  }
</style>
