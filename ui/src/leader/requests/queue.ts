import { failureTrace } from '../../failure-trace';
import type { Fault, Reply, Request } from '../../protocol';
import type { Shell } from '../../shell';
import type { LatestScreen } from '../latest-screen.svelte';

/** How a request ended. If it has neither a reply nor a fault, the leader cancelled it. */
export interface Outcome {
  reply: Reply | null;
  fault: Fault | null;
}

/** A request, or a function that makes one when its turn comes and so sees what earlier requests did. */
export type LazyRequest = Request | (() => Request);

/** Hands requests to the shell one at a time. A request is done once the screen shows what it did. */
export class RequestQueue {
  #last: Promise<unknown> = Promise.resolve();
  readonly #replyListeners: ((reply: Reply) => void)[] = [];

  constructor(
    private readonly shell: Shell,
    private readonly latest: LatestScreen,
  ) {}

  send(request: LazyRequest): Promise<Outcome> {
    const turn = this.#last.then(async () => {
      const answer = await this.shell.request(typeof request === 'function' ? request() : request);
      while (this.latest.revision < answer.revision) await this.latest.nextScreen();
      if (answer.reply) for (const listener of this.#replyListeners) listener(answer.reply);
      return answer;
    });
    const outcome = turn.catch((error): Outcome => ({
      reply: null,
      fault: { code: 'not-understood', cause: String(error) },
    }));
    // Making a file takes a while, and nothing after it depends on it.
    const isSlow = typeof request !== 'function' && ['print', 'report', 'count-pages', 'export'].includes(request.ask);
    if (!isSlow) this.#last = outcome;
    return outcome;
  }

  onReply(listener: (reply: Reply) => void): void {
    this.#replyListeners.push(listener);
  }

  logFailure(error: unknown): void {
    void this.send({ ask: 'screen-failed', trace: failureTrace(error) });
  }
}
