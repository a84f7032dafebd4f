import type { Request } from '../../protocol';

const LETTER_REGIONS = ['US', 'CA', 'MX', 'PH', 'CL', 'CO', 'VE'];

/** The request for a new event, on the size of paper that is usual in this computer's region. */
export function newEvent({ practice }: { practice: boolean }): Request {
  const region = navigator.language.split('-').at(-1) ?? '';
  return { ask: 'new', practice, paper: LETTER_REGIONS.includes(region) ? 'letter' : 'a4' };
}
