import PlayingCard from '../../PlayingCard.svelte';
import type { GameScreens } from '../definition';
import Options from './Options.svelte';
import BridgeTable from './BridgeTable.svelte';

export const bridge: GameScreens<'seven-card-bridge'> = {
  Table: BridgeTable,
  Face: PlayingCard,
  emblem: [5, 6, 7].map((rank) => ({ rank, suit: rank === 6 ? 'clubs' : 'hearts' })),
  hasDealer: true,
  hasCalls: false,
  Options,
};
