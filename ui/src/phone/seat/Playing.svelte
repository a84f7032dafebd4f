<!-- @component The table on a phone, with the time left, the gestures, and the doodle while the table argues. -->
<script lang="ts">
  import { secondsUntil } from '../../countdown';
  import Icon from '../../design/Icon.svelte';
  import type { IconName } from '../../design/icons';
  import AnyTable from '../../games/AnyTable.svelte';
  import type { Action, Gesture, PhoneRequest, Playing } from '../../protocol';
  import type { Tips } from '../../table/first-game';
  import { getSay } from '../../wording/context';
  import { refused } from '../../wording/phrases';
  import { getConnection } from '../connection.svelte';
  import Doodle from './Doodle.svelte';

  const GESTURES: Record<Gesture, IconName> = {
    yes: 'thumb-up',
    no: 'thumb-down',
    puzzled: 'emoticon-confused',
    higher: 'arrow-up-bold',
    lower: 'arrow-down-bold',
    mine: 'human-greeting',
    wait: 'hand-back-right',
    smile: 'emoticon-happy',
  };
  const HURRY = 10;

  const { scene, tips }: { scene: Playing; tips?: Tips } = $props();
  const connection = getConnection();
  const t = getSay();
  const { table, serial, deadline, gestures, doodle, benched, timed_out, until } = $derived(scene);
  const seconds = $derived(deadline === null ? null : secondsUntil(deadline + connection.ahead));
  const marks = $derived(
    Object.fromEntries(gestures.flatMap((gesture, seat) => (gesture ? [[seat, GESTURES[gesture]]] : []))),
  );
  let refusal = $state.raw<{ text: string; step: number }>();

  async function ask(request: PhoneRequest): Promise<void> {
    const { step } = table.view;
    const fault = await connection.ask(request);
    // A second tap, or a call that came second, needs no telling off.
    refusal =
      fault && !['move-passed', 'unanswered'].includes(fault.code) ? { text: refused(fault, t), step } : undefined;
  }

  const act = (action: Action): void => void ask({ ask: 'act', serial, step: table.view.step, action });
</script>

<main>
  <AnyTable
    {table}
    {act}
    {marks}
    {tips}
    refusal={refusal && refusal.step === table.view.step ? refusal.text : undefined}
    remark={timed_out && !benched && !until ? t('seat-timed-out') : undefined}
    {countdown}
    instead={until || benched ? waiting : undefined}
    beside={doodle ? drawing : undefined}
  />
  <div class="gestures">
    {#each Object.entries(GESTURES) as [gesture, icon] (gesture)}
      <button
        name={gesture}
        aria-label={t('seat-gesture', { gesture })}
        disabled={benched}
        onclick={() => ask({ ask: 'gesture', gesture: gesture as Gesture })}
      >
        <Icon name={icon} />
      </button>
    {/each}
  </div>
</main>

{#snippet waiting()}<p>{t(until ? `seat-until-${until}` : 'seat-benched')}</p>{/snippet}

{#snippet countdown()}
  {#if seconds !== null}
    <p class={['seconds', { hurry: seconds <= HURRY }]} role="timer" aria-label={t('seat-seconds')}>{seconds}</p>
  {/if}
{/snippet}

{#snippet drawing()}<Doodle lines={doodle ?? []} ondraw={(points) => ask({ ask: 'draw', points })} />{/snippet}

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .seconds {
    flex: none;
    width: 34px;
    font-weight: 700;
    line-height: 30px;
    border: 2px solid var(--gold);
    border-radius: 50%;
  }
  .hurry {
    color: var(--on-gold);
    background: var(--gold);
  }
  .gestures {
    display: flex;
    justify-content: center;
    background: #2a190c;
  }
  .gestures button {
    flex: 0 1 60px;
    min-height: 44px;
    padding: 0;
    font-size: 1.45em;
    color: var(--gold);
    background: none;
    border: 0;
  }
  @media (max-height: 480px) and (min-aspect-ratio: 4/3) {
    main {
      flex-direction: row;
    }
    .gestures {
      flex-direction: column;
    }
    .gestures button {
      width: 44px;
      min-height: 0;
    }
  }
</style>
