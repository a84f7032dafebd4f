<!-- @component An open event: its current cue, or the page that the leader has stepped aside to. -->
<script lang="ts">
  import Boundary from '../Boundary.svelte';
  import { onChange } from '../on-change.svelte';
  import { getApp } from './app';
  import BackToEvening from './BackToEvening.svelte';
  import Bar from './Bar.svelte';
  import TimeUp from './bell/TimeUp.svelte';
  import { isNarrow, isTouch } from './device';
  import CueKeys from './evening/CueKeys.svelte';
  import Mirror from './evening/Mirror.svelte';
  import { isPreparing } from './evening/moments';
  import Pace from './evening/Pace.svelte';
  import Presenter from './evening/Presenter.svelte';
  import Progress from './evening/Progress.svelte';
  import RevealQuestion from './evening/RevealQuestion.svelte';
  import Corrections from './games/Corrections.svelte';
  import MissingResults from './games/MissingResults.svelte';
  import Phones from './phones/Phones.svelte';
  import RoomClock from './phones/RoomClock.svelte';
  import Players from './players/Players.svelte';
  import PaperQuestion from './print/PaperQuestion.svelte';
  import PrintCue from './print/PrintCue.svelte';
  import PrintOptions from './print/PrintOptions.svelte';
  import StorageNote from './StorageNote.svelte';

  const { shell, latest, navigation, queue, feedback, lead, paperGuard, revealGuard } = getApp();
  const PAGES = {
    players: Players,
    kit: PrintCue,
    presenter: Presenter,
    mirror: Mirror,
    print: PrintOptions,
    results: Corrections,
  };
  const { stage } = $derived(latest.view);
  const identity = $derived(latest.event.identity);
  const page = $derived.by(() => {
    if (navigation.detour) return navigation.detour;
    if (latest.moment.is === 'names') return 'players';
    if (latest.moment.is === 'print') return 'kit';
    return latest.screen.projected ? 'mirror' : 'presenter';
  });

  onChange(
    () => `${identity} ${stage} ${latest.moment.is === 'names'}`,
    () => {
      // A tournament on phones is led from their page, up to the talk.
      navigation.detour = latest.isOnPhones && stage !== 'talk' ? 'phones' : null;
    },
  );
  onChange(
    () => latest.screen.answers.projection === 'second-screen' && !isPreparing(latest.moment),
    (needsBoard) => {
      if (needsBoard && shell.computer?.mayOpenWindow()) feedback.report(shell.computer.openBoard());
    },
  );
</script>

{#if page !== 'mirror'}
  <Bar>
    {#if !isNarrow.current}<Progress /><Pace />{/if}
  </Bar>
  {#if latest.isOnPhones && (stage === 'practise' || stage === 'play')}<RoomClock />{/if}
{/if}
<!-- A mirrored board says this itself, but on a phone that lies on its side it is too small for that. -->
{#if page !== 'mirror' || isTouch.current}<TimeUp />{/if}
<StorageNote urgent />
{#key identity}
  <Boundary retryOn={page} onerror={(error) => queue.logFailure(error)}>
    {#if page === 'phones'}
      <Phones>
        {#snippet back()}<BackToEvening isMain={false} />{/snippet}
      </Phones>
    {:else}
      {const Page = $derived(PAGES[page])}
      <Page />
    {/if}
  </Boundary>
{/key}
{#if !navigation.detour}<CueKeys />{/if}
{#if lead.asksForResults}<MissingResults />{/if}
{#if paperGuard.question}<PaperQuestion question={paperGuard.question} />{/if}
{#if revealGuard.isAsking}<RevealQuestion />{/if}
