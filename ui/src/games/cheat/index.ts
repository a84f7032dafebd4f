import PlayingCard from '../../PlayingCard.svelte';
import CardBack from '../../table/CardBack.svelte';
import type { GameScreens } from '../definition';
import Options from './Options.svelte';
import CheatTable from './CheatTable.svelte';

export const cheat: GameScreens<'cheat'> = {
  Table: CheatTable,
  Face: PlayingCard,
  emblem: [CardBack, CardBack, { rank: 13, suit: 'hearts' }],
  hasDealer: true,
  hasCalls: true,
  Options,
};
