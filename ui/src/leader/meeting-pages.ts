/** Most of the leader's code, none of which the first screen needs. */

export { default as Board } from '../board/Board.svelte';
export { default as EventPages } from './EventPages.svelte';
export { default as Phones } from './phones/Phones.svelte';
