/** Builds the objects behind the leader's window. A component takes those that it needs from `getApp()`. */

import { createContext } from 'svelte';
import { KeptFields } from '../kept-fields.svelte';
import { Drafts } from '../results/drafts.svelte';
import type { Shell } from '../shell';
import { Wording } from '../wording/say';
import { Lead } from './evening/lead.svelte';
import { RevealGuard } from './evening/reveal-guard.svelte';
import { LatestScreen } from './latest-screen.svelte';
import { Navigation } from './navigation.svelte';
import { PaperGuard } from './print/paper-guard.svelte';
import { Commands } from './requests/commands';
import { Feedback } from './requests/feedback.svelte';
import { RequestQueue } from './requests/queue';
import { Requests } from './requests/requests';
import { UnsavedRequests } from './requests/unsaved.svelte';
import { TypedFields } from './typed-fields';
import { UndoHistory } from './undo-history';

export type App = Readonly<ReturnType<typeof createApp>>;

/** Each object is given only objects that stand above it here. No screen comes until `latest.connect()` is called. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- `App` is derived from it.
export function createApp(shell: Shell, wording = new Wording()) {
  const latest = new LatestScreen(shell, wording);
  const feedback = new Feedback();
  const queue = new RequestQueue(shell, latest);
  const unsaved = new UnsavedRequests(queue, latest);
  const requests = new Requests(queue, unsaved, feedback);
  const paperGuard = new PaperGuard(requests, queue, latest);
  const commands = new Commands(paperGuard, requests, feedback);
  const revealGuard = new RevealGuard(latest);
  const fields = new KeptFields((event, name, value) => shell.keepField(event, name, value));
  const typedFields = new TypedFields(fields, async (command) => (await commands.attempt(command)).fault);

  latest.onEventChange(async (event) => {
    if (!event) return;
    fields.resume(event.identity, event.fields);
    const fault = await typedFields.saveLeftovers();
    if (fault) feedback.showRefusal(fault);
  });

  return {
    shell,
    wording,
    latest,
    feedback,
    queue,
    unsaved,
    requests,
    paperGuard,
    commands,
    revealGuard,
    fields,
    typedFields,
    drafts: new Drafts(fields),
    undoHistory: new UndoHistory(paperGuard, revealGuard, latest, feedback),
    lead: new Lead(requests, revealGuard, latest, feedback),
    navigation: new Navigation(feedback),
  };
}

export const [getApp, setApp] = createContext<App>();
