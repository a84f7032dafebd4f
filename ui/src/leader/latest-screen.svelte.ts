import type { Evening, EventScreen, Guidance, LeaderScreen, LeaderView, Moment, Update } from '../protocol';
import type { Shell } from '../shell';
import type { Wording } from '../wording/say';

type EventChangeListener = (event: EventScreen | null) => unknown;

/** The last screen that the app has sent to the leader's window. Only the app changes it. */
export class LatestScreen {
  #screen = $state.raw<LeaderScreen>();
  /** The event that was open last. It outlives closing, so that pages on their way out can still read it. */
  #event = $state.raw<EventScreen>();
  #revision = 0;
  readonly #waitingForScreen: (() => void)[] = [];
  readonly #eventListeners: EventChangeListener[] = [];
  readonly #labels = $derived.by(() => Object.fromEntries(this.view.people.map(({ id, label }) => [id, label])));

  constructor(
    private readonly shell: Shell,
    private readonly wording: Wording,
  ) {}

  async connect(): Promise<void> {
    await this.shell.watch((update) => this.#take(update), navigator.language);
  }

  #take({ revision, wording, screen }: Update<LeaderScreen>): void {
    this.wording.add(wording);
    this.#revision = revision;
    if (screen.open?.identity !== this.#screen?.open?.identity) {
      for (const listener of this.#eventListeners) listener(screen.open);
    }
    this.#screen = screen;
    if (screen.open) this.#event = screen.open;
    for (const goOn of this.#waitingForScreen.splice(0)) goOn();
  }

  /** Calls `listener` whenever an event is opened or closed, just before the screen shows that. */
  onEventChange(listener: EventChangeListener): void {
    this.#eventListeners.push(listener);
  }

  get revision(): number {
    return this.#revision;
  }

  nextScreen(): Promise<void> {
    return new Promise((goOn) => this.#waitingForScreen.push(goOn));
  }

  get screen(): LeaderScreen {
    if (!this.#screen) throw new Error('not connected');
    return this.#screen;
  }

  get event(): EventScreen {
    if (!this.#event) throw new Error('no event has been open');
    return this.#event;
  }

  get view(): LeaderView {
    return this.event.view;
  }

  get guidance(): Guidance {
    return this.event.guidance;
  }

  get evening(): Evening {
    return this.event.evening;
  }

  get moment(): Moment {
    return this.evening.current.moment;
  }

  /** Whether the current cue has results to type. On phones it has none, so that no stray key changes one. */
  get takesResults(): boolean {
    return this.moment.is === 'game' && !this.view.self_moving && !this.isOnPhones;
  }

  /** Whether the tournament is being played on phones. */
  get isOnPhones(): boolean {
    return this.screen.room?.mode === 'tournament';
  }

  /** The games whose results are corrected on a page of their own, as no cue has them to type. */
  get gamesToCorrect(): number[] {
    const { game, stage } = this.view;
    const hasCurrent = stage === 'talk' || (stage === 'play' && this.isOnPhones);
    return this.guidance.games.games_with_names.filter((named) => named < game || hasCurrent);
  }

  label(person: number): string {
    return this.#labels[person] ?? '';
  }
}
