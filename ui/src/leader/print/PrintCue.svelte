<!-- @component The cue at which the kit is printed, with what else to bring and the plan that the kit follows. -->
<script lang="ts">
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import CueList from '../evening/CueList.svelte';
  import NextButton from '../evening/NextButton.svelte';
  import ThingsToBring from '../evening/ThingsToBring.svelte';
  import Layout from '../Layout.svelte';
  import Notices from '../Notices.svelte';
  import NumberSetting from '../NumberSetting.svelte';
  import Suggestions from '../Suggestions.svelte';
  import { FileMaker, isKitPrinted } from './files.svelte';
  import KitButton from './KitButton.svelte';

  const { shell, latest, navigation, requests, lead } = getApp();
  const t = getSay();
  const maker = new FileMaker();
  const hasPrinter = $derived(latest.evening.values.printed);
  const isPrinted = $derived(isKitPrinted(latest));

  const doWithoutPrinter = (on: boolean): unknown => requests.ask({ ask: 'no-printer', on });
</script>

<Layout presents sideWidth={320}>
  <h2>{t('page-print')}</h2>
  <Suggestions />
  {#if !hasPrinter}
    <p>{t('print-none-chosen')}</p>
    <div><button name="has-printer" onclick={() => doWithoutPrinter(false)}>{t('print-after-all')}</button></div>
  {:else if shell.computer}
    <KitButton {maker} {isPrinted} />
    {#if !maker.made}
      <div><button name="no-printer" onclick={() => doWithoutPrinter(true)}>{t('print-none')}</button></div>
    {/if}
  {:else}
    <p>{t('print-elsewhere')}</p>
  {/if}
  <Notices />
  <ThingsToBring />

  {#snippet aside()}
    <section class="panel stack">
      <h3>{t('plan-title')}</h3>
      <NumberSetting setting="minutes" />
      <CueList />
    </section>
  {/snippet}

  {#snippet footer()}
    <button name="back" onclick={() => lead.back()}>‹ {t('back')}</button>
    {#if shell.computer && hasPrinter}
      <button name="more" onclick={() => navigation.go('print')}>{t('more')}</button>
    {/if}
    <NextButton canWait={hasPrinter && !isPrinted && shell.computer !== null} />
  {/snippet}
</Layout>
