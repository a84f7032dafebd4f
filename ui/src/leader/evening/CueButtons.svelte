<!-- @component The buttons at the foot of every cue in which the room takes part. -->
<script lang="ts">
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import LeaveButton from '../LeaveButton.svelte';
  import type { FileMaker } from '../print/files.svelte';
  import More from './More.svelte';
  import NextButton from './NextButton.svelte';
  import Report from './Report.svelte';
  import UnnamedComings from './UnnamedComings.svelte';

  const { maker }: { maker: FileMaker } = $props();
  const { shell, latest, navigation, lead } = getApp();
  const t = getSay();
  const { stage } = $derived(latest.view);
  let dialog = $state<'more' | 'comings' | 'report'>();

  const onclose = (): void => (dialog = undefined);

  /** A scout leader's page is ready as it is. A trainer has more to fill in, and private notes need the room to look away. */
  function openReport(): void {
    const isPrivate = latest.screen.projected && latest.event.has_private_words;
    if (latest.view.settings.audience === 'adults' || isPrivate) dialog = 'report';
    else void maker.make({ ask: 'report', format: 'pdf', is_unplugged: false });
  }

  function changeWhoIsHere(): void {
    if (latest.evening.values.seated) navigation.go('players');
    else dialog = 'comings';
  }
</script>

{#if stage === 'set-up'}<button name="back" onclick={() => lead.back()}>‹ {t('back')}</button>{/if}
{#if stage !== 'talk' && !(stage === 'set-up' && !latest.view.people.length)}
  <button name="came-or-left" onclick={stage === 'set-up' ? () => navigation.go('players') : changeWhoIsHere}>
    {t('games-attendance')}
  </button>
{/if}
<button name="more" onclick={() => (dialog = 'more')}>{t('more')}</button>
{#if latest.evening.next}
  <NextButton />
{:else if shell.computer}
  <LeaveButton text={t('all-events')} />
  <button name="report" class="primary push" disabled={maker.busy} onclick={openReport}>
    {t('take-away-report')}
  </button>
{/if}

{#if dialog === 'more'}
  <More {onclose} />
{:else if dialog === 'report'}
  <Report {onclose} />
{:else if dialog === 'comings'}
  <UnnamedComings {onclose} />
{/if}
