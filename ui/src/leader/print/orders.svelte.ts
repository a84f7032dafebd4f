/** Making files, and what was made last. */

import { openMade } from '../../desktop';
import type { Order, Part, Reply, Request } from '../../protocol';
import { desk } from '../desk.svelte';

export const printer = $state({ blankBacks: true });

export function order(part: Part, table: number | null = null): Order {
  const { paper, copies } = desk.view.settings;
  return { part, table, paper, copies, spare: true, blank_backs: printer.blankBacks };
}

export class Maker {
  busy = $state(false);
  made = $state.raw<Extract<Reply, { is: 'made' }>>();

  /** Opens the first file, and never another: the second of the kit is the leader's. */
  async make(request: Request): Promise<void> {
    this.busy = true;
    const reply = await desk.ask(request);
    this.busy = false;
    if (reply?.is !== 'made' || !reply.files[0]) return;
    this.made = reply;
    desk.report(openMade(reply.files[0]));
  }

  print(...orders: Order[]): Promise<void> {
    return this.make({ ask: 'print', orders });
  }
}
