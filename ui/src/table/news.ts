/** Puts what happened at a table, and why a move was refused, into words. */

import { cardName } from '../PlayingCard.svelte';
import type { Illegal, News } from '../protocol';
import type { Say } from '../speech';
import { claim } from './sitting';

export function tell(news: News, names: string[], t: Say): string {
  return t(`news-${news.code}`, {
    ...news,
    name: 'seat' in news ? names[news.seat] : '',
    other: 'other' in news ? names[news.other] : '',
    card: 'card' in news ? cardName(news.card, t) : '',
    claim: news.code === 'laid' ? claim(news.count, news.rank, t) : '',
  });
}

export function explain(illegal: Illegal, t: Say): string {
  return t(`illegal-${illegal.code}`, { ...illegal, ranks: 'rank' in illegal ? t('rank-many', illegal) : '' });
}
