import { desk } from './desk.svelte';

const LETTER_REGIONS = ['US', 'CA', 'MX', 'PH', 'CL', 'CO', 'VE'];

export async function newEvent(practice: boolean): Promise<boolean> {
  const region = navigator.language.split('-').at(-1) ?? '';
  return (await desk.ask({ ask: 'new', practice, paper: LETTER_REGIONS.includes(region) ? 'letter' : 'a4' })) !== null;
}
