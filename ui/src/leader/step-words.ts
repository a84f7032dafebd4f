import type { NamedStep } from '../protocol';
import type { Say } from '../wording/say';

/** What a step is called after "Undo: ", with whom or which table it is about. */
export function stepWords({ kind, begins, name, others, table }: NamedStep, t: Say): string {
  const action = begins && begins !== 'talk' ? t(`action-begin-${begins}`) : t(`action-${kind}`);
  if (table) return t('action-about', { action, about: t('table', { table }) });
  if (name) return t('action-about', { action, about: others ? `${name} +${others}` : name });
  return action;
}
