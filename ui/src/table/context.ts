/** What every part of a card table is given, whichever game it is and wherever it is played. */

import { createContext, type Component, type Snippet } from 'svelte';
import type { IconName } from '../design/icons';
import type { Action, Card, TableScreen } from '../protocol';
import type { Tips } from './first-game';

/** Makes a player's seat a button. */
export interface SeatButton {
  name: string;
  /** The word on the seat. */
  word: string;
  /** What pressing does, in full, for a screen reader. */
  label: string;
  key?: string;
  press: () => void;
}

export interface TableProps {
  table: TableScreen;
  act: (action: Action) => void;
  /** The tips of a first game. Without them, none is shown. */
  tips?: Tips;
  /** Whether several people share the screen. Everyone then keeps their seat on it, whoever is looking. */
  isShared?: boolean;
  /** Why the last move was refused. */
  refusal?: string;
  /** A line before the prompt, which tells what happened while the viewer was not looking. */
  remark?: string;
  /** The time left until the viewer's move is made for them. */
  countdown?: Snippet;
  /** Takes the place of the prompt, which it is given, and of the buttons, as when the screen is being handed over. */
  instead?: Snippet<[prompt: string]>;
  /** Takes the place of the hand, as the doodle does. */
  beside?: Snippet;
  /** A button beside the viewer's name. */
  corner?: Snippet;
  /** The icon to show beside a player's name, by seat. */
  marks?: Record<number, IconName>;
  seatButton?: (seat: number) => SeatButton | undefined;
}

/** Draws a card. One that `isSmall` has only its rank and suit, as large as they go. */
export type CardFace = Component<{ card: Card; isSmall?: boolean }>;

export const [getTable, setTable] = createContext<() => TableProps & { Face: CardFace }>();
