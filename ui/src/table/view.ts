/** The few things that every game's table works out from its view. */

import type { Action, Card, News, TableScreen, View } from '../protocol';
import type { Say } from '../wording/say';

export function isSameCard(a: Card | null | undefined, b: Card | null | undefined): boolean {
  return Boolean(a && b && a.rank === b.rank && a.suit === b.suit);
}

export function ownHand({ seat, hands }: View): Card[] {
  return (seat !== null && hands[seat]?.cards) || [];
}

export function actionsOfKind<Kind extends Action['do']>(view: View, kind: Kind): Extract<Action, { do: Kind }>[] {
  return view.actions.filter((action): action is Extract<Action, { do: Kind }> => action.do === kind);
}

/** The news of the last step that brought any. */
export function latestNews(view: View): News[] {
  return view.news.filter(({ step }) => step === latestStep(view)).map((item) => item.news);
}

/** The step that brought the latest news. */
export function latestStep({ news }: View): number {
  return news.at(-1)?.step ?? 0;
}

export type NewsOf<Code extends News['code']> = Extract<News, { code: Code }>;

export function latestNewsOf<Code extends News['code']>(view: View, code: Code): NewsOf<Code> | undefined {
  return latestNews(view).find((news): news is NewsOf<Code> => news.code === code);
}

/** The news of one kind since the viewer's last turn. */
export function recapOf<Code extends News['code']>({ recap }: TableScreen, code: Code): NewsOf<Code>[] {
  return recap.map(({ news }) => news).filter((news): news is NewsOf<Code> => news.code === code);
}

/** A claim in words, such as "2 sevens". */
export function claim(count: number, rank: number, t: Say): string {
  return t('claim', { count, ranks: t(count === 1 ? 'rank-one' : 'rank-many', { rank }) });
}
