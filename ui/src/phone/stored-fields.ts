/** What is half typed on a phone, or not sent yet. It stays on that phone, through a reload too. */

import { withEntries } from '../kept-fields.svelte';
import { recall, remember } from '../memory';

export function recallFields(event: string): Record<string, unknown> {
  return recall<Record<string, unknown>>(`typing ${event}`) ?? {};
}

export async function keepField(event: string, name: string, value: unknown): Promise<void> {
  const fields = recallFields(event);
  const stored = fields[name];
  const kept = isObject(value) ? withEntries(isObject(stored) ? stored : {}, value) : value;
  remember(`typing ${event}`, withEntries(fields, { [name]: kept }));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
