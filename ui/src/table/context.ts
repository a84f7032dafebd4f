/** What every part of a card table is given, whichever game it is and wherever it is played. */

import { createContext, type Component, type Snippet } from 'svelte';
import type { IconName } from '../design/icons';
import type { Action, Card, TableScreen } from '../protocol';

export interface TableProps {
  table: TableScreen;
  act: (action: Action) => void;
  /** Why the last move was refused. */
  refusal?: string;
  /** A line before the prompt, which tells what happened while the viewer was not looking. */
  remark?: string;
  /** The time left until the viewer's move is made for them. */
  countdown?: Snippet;
  /** Takes the place of the prompt and the buttons, as when the laptop is being handed over. */
  instead?: Snippet;
  /** Takes the place of the hand, as the doodle does. */
  beside?: Snippet;
  /** The icon to show beside a player's name, by seat. */
  marks?: Record<number, IconName>;
}

export type CardFace = Component<{ card: Card }>;

export const [getTable, setTable] = createContext<() => TableProps & { Face: CardFace }>();
