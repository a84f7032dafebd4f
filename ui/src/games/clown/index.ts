import ClownCard from './ClownCard.svelte';
import Pie from './Pie.svelte';
import type { GameScreens } from '../definition';
import ClownTable from './ClownTable.svelte';

export const clown: GameScreens<'clown-standoff'> = {
  Table: ClownTable,
  Face: ClownCard,
  emblem: [{ rank: 1, suit: 'clubs' }, { rank: 6, suit: 'clubs' }, Pie],
  hasDealer: false,
  hasCalls: false,
};
