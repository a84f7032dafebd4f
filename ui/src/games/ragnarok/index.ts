import PlayingCard from '../../PlayingCard.svelte';
import type { GameScreens } from '../definition';
import Options from './Options.svelte';
import RagnarokTable from './RagnarokTable.svelte';

export const ragnarok: GameScreens<'ragnarok'> = {
  Table: RagnarokTable,
  Face: PlayingCard,
  emblem: [1, 11, 10],
  hasDealer: true,
  hasCalls: false,
  Options,
  teamName: (team, t) => t('ragnarok-team', { team }),
};
