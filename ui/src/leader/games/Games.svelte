<!-- @component The page on which each game's results are entered, and from which the tables rotate. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { onChange } from '../../on-change.svelte';
  import type { TableProgress } from '../../protocol';
  import EntryChoice from '../../results/EntryChoice.svelte';
  import Keypad from '../../results/Keypad.svelte';
  import Leftovers from '../../results/Leftovers.svelte';
  import TableButton from '../../results/TableButton.svelte';
  import type { Status } from '../../results/tally.svelte';
  import StoredSelect from '../../StoredSelect.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import { isNarrow, isTouch } from '../device';
  import Dialog from '../Dialog.svelte';
  import Faults from '../Faults.svelte';
  import Layout from '../Layout.svelte';
  import Clock from '../meeting/Clock.svelte';
  import PanelChoice from '../meeting/PanelChoice.svelte';
  import Script from '../meeting/Script.svelte';
  import Tips from '../meeting/Tips.svelte';
  import Notices from '../Notices.svelte';
  import Calls from './Calls.svelte';
  import { focusFirstAwaited } from './focus';
  import Grid from './Grid.svelte';
  import Rotation from './Rotation.svelte';

  const { latest, navigation, requests, commands, feedback, drafts } = getApp();
  const t = getSay();
  const { game, stage, has_places } = $derived(latest.view);
  const { results, progress, missing } = $derived(latest.guidance.games);
  const { plan } = $derived(latest.guidance.set_up);
  const { secrets } = $derived(latest.guidance);
  const shownGame = $derived(results.game);
  const earlier = $derived(shownGame !== game);
  const forms = $derived(results.forms);
  const hasJustBegun = $derived(latest.screen.board.view?.just_begun ?? false);
  const isLast = $derived(game >= latest.gamesPlanned);
  const entryBy = $derived(drafts.entryFor(results));
  const entryHint = $derived(t(latest.guidance.practice ? 'entry-practice-hint' : `entry-${entryBy}-hint`));
  /** The game whose moves are being previewed. A rotation thus closes the preview, from wherever it was made. */
  let previewed = $state<number>();
  const previewing = $derived(previewed === game);
  $effect(() => {
    if (!previewing) previewed = undefined;
  });
  let finishing = $state(false);
  /** On a touch screen, the table whose keypad is open. */
  let chosen = $state.raw<{ game: number; table: number }>();
  const chosenForm = $derived(forms.find(({ table }) => table === chosen?.table && shownGame === chosen.game));

  // A large room's grids come a few at a time, so that the board and the first of them need not wait for the rest.
  const AT_ONCE = 6;
  const firstAwaited = (): number => forms.findIndex(({ awaited }) => awaited);
  let drawn = $state(0);
  onChange(
    () => shownGame,
    () => (drawn = firstAwaited() + 1 + AT_ONCE),
  );
  $effect(() => {
    if (drawn >= forms.length) return;
    const timer = setTimeout(() => (drawn += 2 * AT_ONCE), 200);
    return () => clearTimeout(timer);
  });

  function status({ table, passed_by, way }: TableProgress): Status {
    if (missing.includes(table)) return 'missing';
    if (passed_by) return passed_by;
    return way === 'partial' || way === 'pick' ? way : 'done';
  }

  async function lookBack(chosen: number): Promise<void> {
    await requests.ask({ ask: 'look-back', game: chosen === game ? null : chosen });
  }

  $effect(() => {
    if (shownGame && entryBy && !previewing && !finishing) void tick().then(() => focusFirstAwaited());
  });
  $effect(() => {
    if (feedback.historyStep) void tick().then(() => focusFirstAwaited());
  });
  $effect(() => () => void requests.attempt({ ask: 'look-back', game: null }));
</script>

{#snippet leading()}
  <Clock minutes={plan.game} />
  <!-- On a phone, the words fold away once results come in, to leave room for the tables. -->
  <Script id={game === 1 ? 'say-play' : 'say-rotate'} open={game <= 2 && (!isNarrow.current || hasJustBegun)} />
  <Calls />
{/snippet}

{#if chosenForm && isTouch.current}
  <Keypad
    game={shownGame}
    form={chosenForm}
    hasPlaces={has_places}
    byTotals={entryBy !== 'rounds'}
    masksTyping={latest.screen.projected}
    send={(entered) => commands.enter(entered)}
    onclear={() => commands.run({ do: 'clear-scores', game: shownGame, table: chosenForm.table })}
    ondone={() => (chosen = undefined)}
  >
    <Faults />
  </Keypad>
{:else}
  <Layout workFirst sideWidth={236}>
    {#snippet aside()}
      {#if !isTouch.current && !earlier}<p class="hint">{entryHint}</p>{/if}
      {#if stage === 'play'}
        <PanelChoice />
        {#if !isNarrow.current}{@render leading()}{/if}
        {#if game > 1 && secrets}
          {const reach = $derived(secrets.reach)}
          <details class="panel reach">
            <summary>{t('reach', { unmoved: reach.never_moved.length, untouched: reach.untouched.length })}</summary>
            {#each ['never_moved', 'untouched'] as const as list (list)}
              {#if reach[list].length}
                <p>
                  {t(list === 'untouched' ? 'reach-untouched' : 'reach-unmoved', {
                    names: reach[list].map((id) => latest.label(id)),
                  })}
                </p>
              {/if}
            {/each}
          </details>
        {/if}
        <Tips id="tips-play" />
      {:else}
        <p>{t('games-finished')}</p>
      {/if}
    {/snippet}

    {#if isNarrow.current && stage === 'play'}{@render leading()}{/if}
    <div class="row">
      <h2>
        {t('games-title', { game: shownGame, games: stage === 'talk' ? game : Math.max(game, latest.gamesPlanned) })}
      </h2>
      {#if game > 1}
        <StoredSelect
          name="game"
          aria-label={t('games-choose')}
          value={String(shownGame)}
          save={(chosen) => lookBack(Number(chosen))}
        >
          {#each { length: game }, index (index)}
            <option value={String(index + 1)}>
              {t(index + 1 === game ? 'games-current' : 'games-correct', { game: index + 1 })}
            </option>
          {/each}
        </StoredSelect>
      {/if}
      <EntryChoice {results} />
    </div>
    {#if earlier}
      <p class="warning">{t('earlier-game')}</p>
    {:else}
      <Notices />
      {#if !latest.screen.projected}<Leftovers current={game} label={(id) => latest.label(id)} />{/if}
      {#if isTouch.current}<p class="hint">{entryHint}</p>{/if}
    {/if}
    {#if isTouch.current}
      <div class="cards tables">
        {#each forms as form, index (form.table)}
          {const row = $derived(earlier ? undefined : progress[index])}
          <TableButton
            game={shownGame}
            {form}
            status={row && status(row)}
            onclick={() => (chosen = { game: shownGame, table: form.table })}
          />
        {/each}
      </div>
    {:else}
      {#key shownGame}
        <div
          class="cards grids"
          style:--least="{entryBy !== 'rounds' ? 210 : 140 + 34 * latest.view.settings.rounds}px"
        >
          {#each forms.slice(0, drawn) as form, index (form.table)}
            {const row = $derived(earlier ? undefined : progress[index])}
            <Grid game={shownGame} {form} byTotals={entryBy !== 'rounds'} status={row && status(row)} />
          {/each}
        </div>
      {/key}
    {/if}

    {#if isNarrow.current && stage === 'play'}<button onclick={() => navigation.go('players')}>
        {t('games-attendance')}
      </button>{/if}

    {#snippet footer()}
      {#if earlier}
        <button class="primary push" onclick={() => lookBack(game)}>{t('games-current', { game })}</button>
      {:else if stage === 'talk'}
        <button class="primary push" onclick={() => navigation.go('talk')}>{t('back-to-meeting')}</button>
      {:else}
        <p class="waiting">{missing.length ? t('games-waiting', { tables: missing }) : t('games-all-in')}</p>
        {#if !isNarrow.current}<button onclick={() => navigation.go('players')}>{t('games-attendance')}</button>{/if}
        <button
          class={{ primary: isLast }}
          name="finish"
          onclick={() => (missing.length ? (finishing = true) : commands.run({ do: 'finish' }))}
        >
          {t('finish')}
        </button>
        <button class={{ primary: !isLast }} name="rotate" onclick={() => (previewed = game)}>{t('rotate')}</button>
      {/if}
    {/snippet}
  </Layout>
{/if}

{#if previewing}<Rotation onclose={() => (previewed = undefined)} />{/if}
{#if finishing}
  <Dialog title={t('finish')} onclose={() => (finishing = false)}>
    <p class="warning">{t('refused-results-missing', { tables: missing })} {t('finish-missing')}</p>
    {#if !latest.guidance.games.game_has_begun}<p>{t('finish-unplayed', { game })}</p>{/if}
    {#snippet actions()}
      <button class="primary" onclick={() => commands.run({ do: 'finish' })}>{t('anyway')}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .waiting {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .reach p {
    margin-top: 6px;
  }
  .grids {
    gap: 8px;
  }
  .tables {
    --least: 100px;
  }
  @media (max-width: 799px) {
    .waiting {
      flex-basis: 100%;
    }
    [name='finish'],
    [name='rotate'] {
      width: 45%;
      padding: 4px;
    }
  }
</style>
