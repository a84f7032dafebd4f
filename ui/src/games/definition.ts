/** All that the screens ask of a card game. Each game's folder answers in its `index.ts`. */

import type { Component } from 'svelte';
import type { Card, CardGame, Choices, Scene, TableSize } from '../protocol';
import type { CardFace } from '../table/context';
import type { Say } from '../wording/say';

export type GameOptions = Pick<Choices, 'rounds' | 'second_deck' | 'three_cards'>;

export interface OptionsProps {
  options: GameOptions;
  size: TableSize;
}

export interface GameScreens<Game extends CardGame> {
  /** The middle of the table and the buttons, inside a `TableLayout`. */
  Table: Component<{ scene: Extract<Scene, { game: Game }> }>;
  Face: CardFace;
  /** Three pictures that stand for the game: each a card, or something drawn in a card's place. */
  emblem: (Card | Component)[];
  hasDealer: boolean;
  /** Whether anyone may call out between turns, without looking at their hand. */
  hasCalls: boolean;
  /** The game's own part of the form that starts a game. */
  Options?: Component<OptionsProps, object, 'options'>;
  /** The name of a team, which that form shows beside each seat. */
  teamName?: (team: number, t: Say) => string;
}
