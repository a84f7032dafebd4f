<script lang="ts">
  import RoomMap, { fitsOnMap } from '../../board/RoomMap.svelte';
  import TableName from '../../design/TableName.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import Layout from '../Layout.svelte';
  import { pageOf } from '../navigation.svelte';
  import Notices from '../Notices.svelte';
  import NumberSetting from '../NumberSetting.svelte';
  import PanelChoice from './PanelChoice.svelte';
  import PlanFields from './PlanFields.svelte';
  import Script from './Script.svelte';
  import ThingsToBring from './ThingsToBring.svelte';
  import Tips from './Tips.svelte';

  const { latest, navigation } = getApp();
  const t = getSay();
  const plan = $derived(latest.guidance.set_up.plan);
  const stage = $derived(latest.view.stage);
  const parts = $derived([
    [t('page-welcome'), plan.welcome],
    [t('page-practise'), plan.practise],
    [t('page-collect'), plan.collect],
    [t('plan-games', plan), latest.guidance.set_up.minutes_for_games],
    [t('page-talk'), plan.talk],
  ] as const);
  const seated = $derived(latest.screen.board.view?.tables ?? []);
  /** The tables on the map. Before there are names, these are the tables that are planned. */
  const tables = $derived(
    seated.length
      ? seated
      : latest.guidance.paper.tables_planned.map((number) => ({ number, players: [], dealer: null, ready: false })),
  );
  const minutesOver = $derived(parts.reduce((sum, [, minutes]) => sum + minutes, 0) - latest.view.settings.minutes);
</script>

<Layout>
  {#snippet aside()}
    <ThingsToBring />
    <Script id="say-welcome" />
    <PanelChoice />
    <p class="hint">{t('board-hint')}</p>
  {/snippet}

  <Notices />
  {#if fitsOnMap(tables)}
    <div class="panel room"><RoomMap {tables} ends={latest.view.settings.ends} /></div>
  {/if}
  <Tips id="tips-welcome" />
  <section class="panel stack">
    <div class="row spread">
      <h3>{t('plan-title')}</h3>
      <div><NumberSetting setting="minutes" /></div>
    </div>
    <ol class="plan">
      {#each parts as [name, minutes], index (index)}
        <li><span>{name}</span> <b>{t('plan-minutes', { minutes })}</b></li>
      {/each}
    </ol>
    {#if minutesOver > 0}<p class="warning">{t('plan-over', { minutes: minutesOver })}</p>{/if}
    <PlanFields />
  </section>
  {#if seated.length}
    <section class="panel seats">
      <h3>{t('seats-title')}</h3>
      {#each seated as { number, players } (number)}
        <p>
          <b><TableName table={number} /></b>
          {#each players as name, index (index)}<span><bdi>{name}</bdi></span>{/each}
        </p>
      {/each}
    </section>
  {/if}

  {#snippet footer()}
    <button class="primary push" onclick={() => navigation.go(stage === 'set-up' ? 'practise' : pageOf(stage))}>
      {t(stage === 'set-up' ? 'next-practise' : 'back-to-meeting')}
    </button>
  {/snippet}
</Layout>

<style>
  .room {
    display: flex;
    flex: none;
    height: max(300px, 52vh);
    padding: 6px;
  }
  @media (max-width: 799px) {
    .room {
      height: 120vw;
    }
  }
  .seats p {
    align-items: center;
    margin-top: 3px;
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5em;
    overflow-wrap: anywhere;
  }
  .seats span:not(:last-child)::after {
    content: ',';
  }
  li {
    display: flex;
    justify-content: space-between;
    padding: 2px 0;
    border-top: 1px solid var(--line);
  }
</style>
