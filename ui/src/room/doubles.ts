import type { PlayerId, RoomView } from '../protocol';

/** Whether two players can be merged: there is a phone under one of the names, and not a child at work under both. */
export function mayBeOneChild(room: RoomView | null, one: PlayerId, other: PlayerId): boolean {
  if (room?.mode !== 'tournament') return false;
  const isEither = (player: PlayerId | null): boolean => player === one || player === other;
  const seats = room.tables.flatMap(({ seats }) => seats);
  const seated = seats.filter(
    ({ who, phone }) => phone !== null && who !== 'bot' && 'player' in who && isEither(who.player),
  );
  const phones = [...seated, ...room.unseated.filter(({ player }) => isEither(player))];
  return phones.length > 0 && phones.filter(({ connected }) => connected).length < 2;
}
