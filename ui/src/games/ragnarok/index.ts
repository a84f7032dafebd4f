import PlayingCard from '../../PlayingCard.svelte';
import type { GameScreens } from '../definition';
import Options from './Options.svelte';
import RagnarokTable from './RagnarokTable.svelte';

export const ragnarok: GameScreens<'ragnarok'> = {
  Table: RagnarokTable,
  Face: PlayingCard,
  emblem: (['hearts', 'spades', 'diamonds'] as const).map((suit) => ({ rank: 9, suit })),
  hasDealer: true,
  hasCalls: false,
  Options,
  teamName: (team, t) => t('ragnarok-team', { team }),
};
