<!-- @component The choice of a card game, its house rules and options, and who sits in each seat. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { onChange } from '../on-change.svelte';
  import type { CardGame, Choices, Level, Offer, Rules, SeatChoice } from '../protocol';
  import { shortNames } from '../table/names';
  import Portrait from '../table/Portrait.svelte';
  import { getSay } from '../wording/context';
  import { houseRule } from '../wording/phrases';
  import { isolated } from '../wording/say';
  import { GAMES } from '.';
  import type { GameOptions } from './definition';
  import Emblem from './Emblem.svelte';

  type Seated = SeatChoice & { phone?: number };

  interface Props {
    games: Offer[];
    /** The card game that the form opens on, unless there is an earlier game. */
    usual?: CardGame;
    earlier?: { card_game: CardGame; choices: Choices } | null;
    /** The people, if they play on phones. Each then takes a seat, in place of a name being typed. */
    guests?: { phone: number; name: string }[];
    onchange: (choices: Choices, phones: (number | null)[]) => void;
  }

  const { games, usual = 'seven-card-bridge', earlier, guests, onchange }: Props = $props();
  const t = getSay();
  const LEVELS: Level[] = ['random', 'easy', 'strong'];
  const first = untrack(() => earlier);

  let cardGame = $state(first?.card_game ?? untrack(() => usual));
  let changed = $state<Record<string, string>>({ ...first?.choices.rules });
  let seats = $state<Seated[]>(first?.choices.sitters ?? []);
  let dealer = $state<number | null>(null);
  let options = $state<GameOptions>({
    rounds: first?.choices.rounds ?? 3,
    second_deck: first?.choices.second_deck ?? false,
    three_cards: first?.choices.three_cards ?? false,
  });

  const { Options, teamName, hasDealer } = $derived(GAMES[cardGame]);
  const game = $derived(games.find((offer) => offer.card_game === cardGame));
  const size = $derived(game?.sizes.find(({ players }) => players === seats.length));
  const mixes = $derived((game?.mixes ?? []) as Record<string, string>[]);
  const houseRules = $derived(
    Object.keys(mixes[0] ?? {}).map((name) => ({ name, values: [...new Set(mixes.map((mix) => mix[name] ?? ''))] })),
  );
  const rules = $derived(
    Object.fromEntries(
      houseRules.map(({ name, values }) => [name, values.find((v) => v === changed[name]) ?? values[0]]),
    ),
  );

  function freeName(bot: boolean): string {
    const people = Array.from({ length: 10 }, (_, at) => t('play-person', { number: at + 1 }));
    const names = bot ? t('bot-names').split('\n') : people;
    return names.find((name) => seats.every((other) => other.name !== name)) ?? '';
  }

  function setSeatCount(count: number): void {
    seats.splice(count);
    while (seats.length < count) seats.push({ name: freeName(seats.length > 0), bot: seats.length ? 'easy' : null });
    if (dealer !== null && dealer >= count) dealer = null;
  }

  function choose(offer: Offer): void {
    cardGame = offer.card_game;
    changed = {};
    setSeatCount(Math.min(Math.max(seats.length, offer.least), offer.most));
    if (guests) seatGuests();
  }

  /** Fills a seat. `who` is a bot's level, a guest's phone, or a person at the laptop. A seated guest swaps seats. */
  function occupy(seat: Seated, who: string): void {
    const bot = LEVELS.find((level) => level === who) ?? null;
    const guest = guests?.find(({ phone }) => String(phone) === who);
    const other = guest && seats.find(({ phone }) => phone === guest.phone);
    const name = guest?.name ?? (Boolean(bot) === Boolean(seat.bot) ? seat.name : freeName(bot !== null));
    if (other) Object.assign(other, { phone: undefined, ...seat });
    Object.assign(seat, { name, bot, phone: guest?.phone });
  }

  if (!first) setSeatCount(4);

  // The second deck comes and goes with the need for it. In between, the choice is the players'.
  let suitedSecondDeck = untrack(() => size?.suits_second_deck ?? false);
  onChange(
    () => size?.suits_second_deck ?? false,
    (suits) => {
      if (suits !== suitedSecondDeck) options.second_deck = suits;
      suitedSecondDeck = suits;
    },
  );

  onChange(
    () => JSON.stringify(guests),
    () => guests && seatGuests(),
  );

  function seatGuests(): void {
    for (const seat of seats) {
      const hasGuest = guests?.some(({ phone }) => phone === seat.phone);
      if (!seat.bot && !hasGuest) occupy(seat, 'easy');
    }
    setSeatCount(Math.min(Math.max(seats.length, guests?.length ?? 0), game?.most ?? 0));
    for (const { phone } of guests ?? []) {
      const free = seats.find(({ bot }) => bot);
      if (free && seats.every((seat) => seat.phone !== phone)) occupy(free, String(phone));
    }
  }

  $effect(() => {
    const chosen = $state.snapshot(seats);
    onchange(
      { rules: rules as Rules, sitters: chosen, dealer, ...options },
      chosen.map(({ phone }) => phone ?? null),
    );
  });
</script>

<div class="games">
  {#each games as offer (offer.card_game)}
    <button type="button" name={offer.card_game} aria-pressed={offer === game} onclick={() => choose(offer)}>
      <Emblem cardGame={offer.card_game} />
      <b>{offer.title}</b>
      <span>{t('play-about', offer)}</span>
    </button>
  {/each}
</div>
<div class="halves">
  <section class="panel stack">
    <div class="row spread">
      <h2>{t('play-seats')}</h2>
      <select
        name="players"
        aria-label={t('play-seats')}
        value={seats.length}
        onchange={({ currentTarget }) => setSeatCount(Number(currentTarget.value))}
      >
        {#each { length: game ? game.most - game.least + 1 : 0 }, more (more)}
          {const count = $derived((game?.least ?? 0) + more)}
          <option value={count}>{t('play-players', { count })}</option>
        {/each}
      </select>
    </div>
    {#each seats as seat, at (at)}
      <div class="row seat">
        <Portrait seat={at} isBot={seat.bot !== null} />
        <input
          aria-label={t('play-seat-name', { number: at + 1 })}
          maxlength="100"
          autocomplete="off"
          required
          readonly={seat.phone !== undefined}
          bind:value={seat.name}
        />
        <select
          aria-label={t('play-seat-who', { number: at + 1 })}
          value={seat.bot ?? String(seat.phone ?? 'person')}
          onchange={({ currentTarget }) => occupy(seat, currentTarget.value)}
        >
          {#each guests ?? [] as { phone, name } (phone)}<option value={String(phone)}>{isolated(name)}</option>{/each}
          {#each guests ? LEVELS : ['person', ...LEVELS] as who (who)}<option value={who}>
              {t('play-who', { who })}
            </option>{/each}
        </select>
        {#if teamName && size}<span class="badge">{teamName(size.teams[at] ?? 0, t)}</span>{/if}
      </div>
    {/each}
  </section>
  <section class="panel stack">
    <h2>{t('play-options')}</h2>
    {#if Options && size}<Options bind:options {size} />{/if}
    {#if hasDealer}
      <label class="spread">
        {t('play-dealer')}
        <select name="dealer" bind:value={dealer}>
          <option value={null}>{t('play-by-lot')}</option>
          {#each shortNames(seats.map(({ name }) => name)) as name, value (value)}<option {value}>
              {isolated(name)}
            </option>{/each}
        </select>
      </label>
    {/if}
    {#each houseRules.filter(({ values }) => values.length > 1) as { name, values }, at (name)}
      <select
        {name}
        aria-label={t('play-house-rule', { number: at + 1 })}
        value={rules[name]}
        onchange={({ currentTarget }) => (changed[name] = currentTarget.value)}
      >
        {#each values as value (value)}
          <option {value}>{houseRule(name, { ...rules, [name]: value }, t)}</option>
        {/each}
      </select>
    {/each}
  </section>
</div>

<style>
  .games,
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr));
    align-items: start;
    gap: 10px;
  }
  .games {
    grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
    align-items: stretch;
    margin-bottom: 10px;
  }
  .games button {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 2px;
    padding: 8px;
    border-radius: var(--radius);
  }
  .games b {
    font-size: 1.1em;
  }
  .games span {
    font-size: 0.88em;
  }
  .stack {
    gap: 6px;
    min-width: 0;
  }
  .seat {
    flex-wrap: nowrap;
    column-gap: 6px;
  }
  .badge {
    flex: none;
    width: 4.2em;
    padding-inline: 0;
    line-height: 1.1;
    white-space: normal;
    text-align: center;
  }
  .seat input {
    flex: 1;
    width: 0;
    min-width: 6em;
  }
  .seat select {
    min-width: 0;
  }
</style>
