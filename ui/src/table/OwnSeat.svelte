<!-- @component The viewer's side of the table. Its buttons have fixed places along the bottom, whatever is above. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../design/Icon.svelte';
  import { getSay } from '../wording/context';
  import type { SeatStatus } from './Chair.svelte';
  import { getTable } from './context';
  import Hand, { type HandControl } from './Hand.svelte';
  import Portrait from './Portrait.svelte';
  import { latestStep } from './view';

  interface Props {
    progress: string;
    prompt: string;
    tip?: string;
    remark?: string;
    status: SeatStatus | null;
    handControl?: HandControl;
    controls?: Snippet;
  }

  const { progress, prompt, tip, remark, status, handControl, controls }: Props = $props();
  const t = getSay();
  const context = $derived.by(getTable());
  const { table, tips, refusal, countdown, instead, beside, corner, marks } = $derived(context);
  const { view, names } = $derived(table);
  const own = $derived(view.seat);
  const isTurn = $derived(view.actions.length > 0);
  /** The most awaited players that are named. A longer list would push the table away, and the seats show them all. */
  const MOST_NAMED = 2;
  const awaited = $derived(view.awaited.map((seat) => names[seat]));
  const named = $derived(awaited.length > MOST_NAMED ? [awaited[0], `+${awaited.length - 1}`] : awaited);
  const shownRemark = $derived(context.remark ?? (view.places ? undefined : remark));
  // There is room for one note. A tip that gives way is shown the next time that it fits.
  const mayShowTip = $derived(table.knows_rules && isTurn && !shownRemark);
  const isTipDue = $derived(tip && own !== null && mayShowTip && tips?.isDue(tip, own, latestStep(view)));
</script>

<div class={['own', { turn: isTurn }]} data-source={own} tabindex="-1">
  <div class={['standing', { 'one-line': corner }]}>
    {#if own !== null && status}
      <p class={['who', `team-${status.team}`]}>
        <Portrait seat={own} isBot={table.bots[own] ?? false} mood={status.mood} />
        <span><b><bdi>{names[own]}</bdi></b> · {status.note}</span>
        {#if marks?.[own]}<Icon name={marks[own]} />{/if}
      </p>
    {/if}
    {#if corner}{@render corner()}{:else if !view.places}<p>{progress}</p>{/if}
  </div>
  {#if shownRemark}
    <p class="remark" role="status">{shownRemark}</p>
  {:else if isTipDue}
    <p class="remark tip" role="status"><Icon name="lightbulb-on" /> {tip}</p>
  {/if}
  {#if instead}
    <div class="controls instead">{@render instead(prompt)}</div>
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
    container-type: inline-size;
    display: flex;
    flex: none;
    flex-direction: column;
    max-height: 60%;
    border-top: 4px solid transparent;
  }
  .own.own:focus-visible {
    outline: none;
  }
  .turn {
    background: #553417;
    border-color: var(--gold);
  }
  .standing {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 1.2em;
    margin-top: 2px;
    padding: 0 4px;
    font-size: max(11px, 0.85em);
    line-height: 1.15;
    text-align: center;
  }
  .one-line {
    flex-wrap: nowrap;
    column-gap: 0.5em;
  }
  .who {
    --portrait-width: 1.9em;
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0 0.6em 0 0.2em;
    border-radius: 1em;
  }
  .team-0 {
    background: #7a2a12;
  }
  .team-1 {
    background: #173d7c;
  }
  .remark {
    align-self: center;
    margin: 2px 6px 0;
    padding: 1px 0.5em;
    font-size: max(12px, 0.9em);
    line-height: 1.15;
    text-align: center;
    color: var(--ink);
    background: var(--warn-light);
    border-radius: 6px;
  }
  .tip {
    background: #dff0ff;
  }
  .asked {
    display: flex;
    flex: none;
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
    align-content: safe center;
    justify-content: center;
    gap: 5px 8px;
    min-height: 48px;
    overflow: hidden auto;
    line-height: 1.2;
    padding: 3px 8px 8px;
    text-align: center;
  }
  /* A game puts each button in the first, the centre or the last of three places. */
  .buttons {
    display: grid;
    flex: none;
    grid-template: 44px / [first] 1fr [centre] 1fr [last] 1fr;
    gap: 6px;
    width: 100%;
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
  @container table (max-height: 440px) and (min-aspect-ratio: 4/3) {
    .own {
      width: 45%;
      max-height: none;
      border-top: 0;
      border-left: 4px solid transparent;
    }
    .turn {
      border-color: var(--gold);
    }
    .instead {
      flex: 1;
    }
    .own .buttons {
      gap: 4px;
      margin-top: auto;
      padding: 0 4px 4px;
    }
  }
</style>
