/** Letters whose stroke or ligature Unicode does not treat as an accent. */
const PLAIN: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe' };

function fold(text: string): string {
  const bare = text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
  return [...bare].map((letter) => PLAIN[letter] ?? letter).join('');
}

/** Whether a list that is being searched shows this text. Letter case and accents do not count. */
export function isFound(text: string, searched: string): boolean {
  return fold(text).includes(fold(searched.trim()));
}
