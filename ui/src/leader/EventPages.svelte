<!-- @component An open event: the bar that is always there, the steps, and the current page. -->
<script lang="ts">
  import Boundary from '../Boundary.svelte';
  import { onChange } from '../on-change.svelte';
  import { getSay } from '../wording/context';
  import { getApp } from './app';
  import Bar from './Bar.svelte';
  import Games from './games/Games.svelte';
  import Collect from './meeting/Collect.svelte';
  import Practise from './meeting/Practise.svelte';
  import RevealQuestion from './meeting/RevealQuestion.svelte';
  import Talk from './meeting/Talk.svelte';
  import Welcome from './meeting/Welcome.svelte';
  import { pageOf } from './navigation.svelte';
  import Phones from './phones/Phones.svelte';
  import Players from './players/Players.svelte';
  import PaperQuestion from './print/PaperQuestion.svelte';
  import Print from './print/Print.svelte';
  import Steps from './Steps.svelte';
  import StorageNote from './StorageNote.svelte';

  const { flip }: { flip: () => void } = $props();
  const { latest, navigation, queue, paperGuard, revealGuard } = getApp();
  const t = getSay();
  const COMPONENTS = {
    players: Players,
    print: Print,
    welcome: Welcome,
    practise: Practise,
    collect: Collect,
    play: Games,
    talk: Talk,
  };
  const stage = $derived(latest.view.stage);
  const identity = $derived(latest.event.identity);

  onChange(
    () => `${identity} ${stage}`,
    () => {
      // A tournament on phones is led from their page, up to the talk.
      const isOnPhones = stage !== 'talk' && latest.screen.room?.mode === 'tournament';
      navigation.page = isOnPhones ? 'phones' : pageOf(stage);
    },
  );
</script>

<Bar {flip} />
<Steps />
<StorageNote urgent />
{#key identity}
  <Boundary retryOn={navigation.page} onerror={(error) => queue.logFailure(error)}>
    {#if navigation.page !== 'phones'}
      {const Page = $derived(COMPONENTS[navigation.page])}
      <Page />
    {:else}
      <Phones>
        {#snippet back()}<button class="push" onclick={() => (navigation.page = pageOf(stage))}>
            {t('back-to-meeting')}
          </button>{/snippet}
      </Phones>
    {/if}
  </Boundary>
{/key}
{#if paperGuard.question}<PaperQuestion question={paperGuard.question} />{/if}
{#if revealGuard.isAsking}<RevealQuestion />{/if}
