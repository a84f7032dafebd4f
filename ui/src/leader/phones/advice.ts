/** What network to bring, and whose firewall to explain. */

import type { Mode } from '../../protocol';

type System = 'windows' | 'mac' | 'linux';
export type OwnNetwork = 'hotspot' | 'large-hotspot' | 'router';

/** The fewest and the most devices that phones' hotspots take. A Windows hotspot takes 8. */
const ANY_HOTSPOT = 5;
const BEST_HOTSPOT = 10;
const FEWEST_PLAYERS = 8;
const AT_ONE_TABLE = 6;
/** The devices at a meeting with real cards: the leader's phone, a helper's, and a TV. */
const WITH_REAL_CARDS = 3;

/** How many phones to expect, the leader's included. Players who type their own names count only once they come. */
export function phonesExpected(mode: Mode, players: number): number {
  if (mode === 'paper') return WITH_REAL_CARDS;
  return 1 + (mode === 'table' ? AT_ONE_TABLE : Math.max(players, FEWEST_PLAYERS));
}

export function networkFor(phones: number): OwnNetwork {
  const withLaptop = phones + 1;
  if (withLaptop <= ANY_HOTSPOT) return 'hotspot';
  return withLaptop <= BEST_HOTSPOT ? 'large-hotspot' : 'router';
}

export function systemOf(userAgent: string): System {
  if (userAgent.includes('Windows')) return 'windows';
  return userAgent.includes('Macintosh') ? 'mac' : 'linux';
}
