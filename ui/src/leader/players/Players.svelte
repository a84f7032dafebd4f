<script lang="ts">
  import { getSay } from '../../wording/context';
  import { refused } from '../../wording/phrases';
  import { getApp } from '../app';
  import Layout from '../Layout.svelte';
  import { pageOf } from '../navigation.svelte';
  import Notices from '../Notices.svelte';
  import NumberSetting from '../NumberSetting.svelte';
  import AddNames from './AddNames.svelte';
  import Arrivals from './Arrivals.svelte';
  import Departures from './Departures.svelte';
  import PeopleList from './PeopleList.svelte';
  import Seating from './Seating.svelte';

  const { shell, latest, navigation, commands } = getApp();
  const t = getSay();
  const { stage, people, tables } = $derived(latest.view);
  const { seating_problem } = $derived(latest.guidance.set_up);
  const seated = $derived(people.filter((person) => person.table !== null).length);
  const knowing = $derived(people.filter((person) => person.played_before && person.presence.is === 'playing'));
</script>

<Layout sideWidth={390}>
  {#snippet aside()}
    {#if stage !== 'talk'}<AddNames />{/if}
    {#if people.length}<PeopleList />{/if}
  {/snippet}

  <div class="row">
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
  {#if stage === 'set-up' && knowing.length}
    <div class="good row">
      <p>{t('played-before-spread', { count: knowing.length })}</p>
      <button onclick={() => commands.run({ do: 'observe', ids: knowing.map((person) => person.id) })}>
        {t('played-before-observe')}
      </button>
    </div>
  {/if}
  {#if !people.length}
    <p class="hint">{t('seating-empty')}</p>
  {:else if seating_problem}
    <p class="warning">{refused(seating_problem, t)}</p>
  {:else}
    <Seating />
  {/if}

  {#snippet footer()}
    {#if tables.length}<p>{t('seated-summary', { players: seated, tables: tables.length })}</p>{/if}
    {#if stage === 'set-up' && !shell.computer}
      <button class="primary push" onclick={() => navigation.go('welcome')}>{t('next-welcome')}</button>
    {:else if stage === 'set-up'}
      <button class={['push', { primary: people.length > 0 }]} onclick={() => navigation.go('print')}>
        {t(people.length ? 'next-print' : 'next-print-early')}
      </button>
    {:else}
      <button class="primary push" onclick={() => navigation.go(pageOf(stage))}>{t('back-to-meeting')}</button>
    {/if}
  {/snippet}
</Layout>
