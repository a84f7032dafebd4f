import type { SeatView } from '../protocol';

/** A table's seats in the order of the board and the slips. */
export function inSeatOrder(seats: SeatView[]): SeatView[] {
  return [...seats].sort((a, b) => a.seat - b.seat);
}
