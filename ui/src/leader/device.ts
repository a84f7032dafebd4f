/** The kind of device that the leader uses. The desktop app is never narrow. Style sheets repeat the width. */

import { MediaQuery } from 'svelte/reactivity';

export const isNarrow = new MediaQuery('(max-width: 799px)');
export const isTouch = new MediaQuery('(max-width: 799px), (pointer: coarse)');
