<!-- @component The viewer's side of the table. Its buttons have fixed places along the bottom, whatever is above. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../design/Icon.svelte';
  import { getSay } from '../wording/context';
  import { getTable } from './context';
  import Hand, { type HandControl } from './Hand.svelte';
  import type { SeatStatus } from './OtherPlayer.svelte';

  interface Props {
    progress: string;
    prompt: string;
    status: SeatStatus | null;
    handControl?: HandControl;
    controls?: Snippet;
  }

  const { progress, prompt, status, handControl, controls }: Props = $props();
  const t = getSay();
  const { table, refusal, remark, countdown, instead, beside, marks } = $derived.by(getTable());
  const { view, names } = $derived(table);
  const own = $derived(view.seat);
  const isTurn = $derived(view.actions.length > 0);
  /** The most awaited players that are named. A longer list would push the table away, and the seats show them all. */
  const MOST_NAMED = 2;
  const awaited = $derived(view.awaited.map((seat) => names[seat]));
  const named = $derived(awaited.length > MOST_NAMED ? [awaited[0], `+${awaited.length - 1}`] : awaited);
</script>

<div class={['own', { turn: isTurn }]} data-source={own}>
  <div class="standing">
    {#if own !== null && status}
      <p class={['who', `team-${status.team}`]}>
        <b><bdi>{names[own]}</bdi></b> · {status.note}
        {#if marks?.[own]}<Icon name={marks[own]} />{/if}
      </p>
    {/if}
    <p>{progress}</p>
  </div>
  {#if remark}<p class="remark" role="status">{remark}</p>{/if}
  {#if instead}
    <div class="controls instead">{@render instead()}</div>
  {:else}
    <div class="asked">
      <p class={['prompt', { refusal }]} role="status">
        {#if refusal}
          {refusal}
        {:else if isTurn}
          {prompt}
        {:else if named.length}
          {t('waiting-for', { names: named })}
        {/if}
      </p>
      {@render countdown?.()}
    </div>
  {/if}
  {#if beside}{@render beside()}{:else if handControl && own !== null && !view.places}<Hand {handControl} />{/if}
  {#if controls && !instead}<div class="controls buttons">
      {#if isTurn}{@render controls()}{/if}
    </div>{/if}
</div>

<style>
  .own {
    flex: none;
    border-top: 4px solid transparent;
  }
  .turn {
    background: #553417;
    border-color: var(--gold);
  }
  .standing {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1.2em;
    margin-top: 2px;
    font-size: 0.85em;
  }
  .who {
    padding: 0 0.6em;
    border-radius: 1em;
  }
  .team-0 {
    background: #7a2a12;
  }
  .team-1 {
    background: #173d7c;
  }
  .remark {
    margin: 2px 8px 0;
    font-size: 0.9em;
    text-align: center;
    color: var(--ink);
    background: var(--warn-light);
    border-radius: 6px;
  }
  .asked {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-height: 2.6em;
    padding: 0 8px;
    line-height: 1.2;
    text-align: center;
  }
  .turn .prompt {
    font-weight: 700;
    color: var(--gold);
  }
  .own .refusal {
    padding: 2px 10px;
    color: var(--red);
    background: var(--red-light);
    border-radius: 6px;
  }
  .instead {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 5px 8px;
    min-height: 48px;
    padding: 3px 8px 8px;
    text-align: center;
  }
  /* A game puts each button in the first, the centre or the last of three places. */
  .buttons {
    display: grid;
    grid-template: 44px / [first] 1fr [centre] 1fr [last] 1fr;
    gap: 6px;
    max-width: 44em;
    margin: 0 auto;
    padding: 0 6px 6px;
    font-size: 0.92em;
  }
  .buttons > :global(*),
  .own .buttons > :global(button.primary) {
    grid-row: 1;
    min-width: 0;
    padding-block: 0;
    line-height: 1.05;
  }
  .own .buttons > :global(button),
  .own .buttons > :global(button.primary:enabled) {
    padding-inline: 2px;
  }
  .buttons > :global(.first) {
    grid-column: first;
  }
  .buttons > :global(.centre) {
    grid-column: centre;
  }
  .buttons > :global(.last) {
    grid-column: last;
  }
  .controls :global(button) {
    min-width: 40px;
    min-height: 40px;
    font-weight: 700;
    color: var(--ink);
  }
  .controls :global(button.primary),
  .controls :global(button.primary:hover:enabled) {
    color: var(--ink);
    background: var(--gold);
  }
  .controls :global(button[aria-disabled='true']) {
    color: #fff;
    background: none;
    border-style: dashed;
  }
</style>
