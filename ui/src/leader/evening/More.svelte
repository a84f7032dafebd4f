<!-- @component What a leader seldom needs at this point of the evening. -->
<script lang="ts">
  import EntryChoice from '../../results/EntryChoice.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import Dialog from '../Dialog.svelte';
  import type { Detour } from '../navigation.svelte';
  import { FileMaker } from '../print/files.svelte';
  import MadeFiles from '../print/MadeFiles.svelte';
  import CarriedSheets from './CarriedSheets.svelte';
  import CueList from './CueList.svelte';
  import GameChanges from './GameChanges.svelte';
  import PanelChoice from './PanelChoice.svelte';
  import Reach from './Reach.svelte';
  import TakeAway from './TakeAway.svelte';
  import Ticks from './Ticks.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { shell, latest, navigation, requests, commands } = getApp();
  const t = getSay();
  const maker = new FileMaker();
  const { stage, game, self_moving } = $derived(latest.view);
  const { secrets, games } = $derived(latest.guidance);
  const { seated, printed } = $derived(latest.evening.values);
  const isTalk = $derived(stage === 'talk');
  const isRevealed = $derived(Boolean(latest.screen.board.view?.talk?.reveal));

  function go(detour: Detour): void {
    onclose();
    navigation.go(detour);
  }

  async function ring(): Promise<void> {
    if (await requests.ask({ ask: 'clock', action: 'ring' })) onclose();
  }

  async function takeRevealBack(): Promise<void> {
    if (await commands.run({ do: 'reveal', shown: false })) onclose();
  }
</script>

<Dialog title={t('more')} {onclose}>
  <Ticks />
  {#if !isTalk && seated}<PanelChoice />{/if}
  {#if stage === 'play' && !self_moving && !latest.isOnPhones}<EntryChoice results={games.results} />{/if}
  <div class="row">
    {#if !isTalk}<button name="ring" onclick={ring}>{t('clock-ring')}</button>{/if}
    {#if latest.gamesToCorrect.length}<button name="results" onclick={() => go('results')}>
        {t('games-results')}
      </button>{/if}
    {#if isTalk && latest.view.people.length}
      <button name="players" onclick={() => go('players')}>{t('page-players')}</button>
    {/if}
    {#if shell.computer && !isTalk}
      <button name="print" onclick={() => go('print')}>{t('page-print')}</button>
      {#if stage === 'play' && game > 1 && seated}
        <button disabled={maker.busy} onclick={() => maker.print('moves')}>{t('calls-print')}</button>
      {/if}
      <!-- Where there are rule sheets, the room need not wonder why the projector would have to be unplugged. -->
      {#if secrets || !printed}<CarriedSheets />{/if}
    {/if}
    {#if isRevealed}<button onclick={takeRevealBack}>{t(secrets ? 'reveal-undo' : 'talk-part-back')}</button>{/if}
  </div>
  {#if !isTalk}<GameChanges ondone={onclose} />{/if}
  {#if stage === 'play' && game > 1 && secrets && games.knows_every_journey}<Reach reach={secrets.reach} />{/if}
  {#if isTalk && shell.computer && (secrets || isRevealed)}<TakeAway {maker} />{/if}
  <MadeFiles {maker} />
  <details class="whole-evening" open={isTalk}>
    <summary>{t(isTalk ? 'page-talk' : 'cue-list')}</summary>
    <CueList onjump={onclose} />
  </details>
</Dialog>
