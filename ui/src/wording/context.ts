/** How a component comes by its `t`. */

import { createContext } from 'svelte';
import type { Messages } from '../protocol';
import type { Say, Wording } from './say';

const [getScope, setScope] = createContext<{ wording: Wording; choices: () => Messages[] }>();

/** Gives a window its wording. The component at the window's root calls it. */
export function provideWording(wording: Wording, messages: () => Messages | undefined): Say {
  setScope({ wording, choices: () => [messages() ?? []].flat() });
  return getSay();
}

/** Gives a part of a window messages of its own, which are tried before those of the parts around it. */
export function provideMessages(messages: () => Messages): Say {
  const { wording, choices } = getScope();
  setScope({ wording, choices: () => [messages(), ...choices()] });
  return getSay();
}

export function getSay(): Say {
  const { wording, choices } = getScope();
  return wording.sayer(choices);
}
