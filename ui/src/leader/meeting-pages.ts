/** The pages that the first screen does not need. They are most of the leader's code, so they can be loaded later. */

export { default as EventPages } from './EventPages.svelte';
export { default as Phones } from './phones/Phones.svelte';
