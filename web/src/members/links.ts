/** Room codes, and the addresses of tables, circles and matches. */

/** An address with those of `fields` that have a value as its query. */
export function withQuery(path: string, fields: object): string {
  const pairs = Object.entries(fields).filter(([, value]) => value != null);
  return pairs.length ? `${path}?${new URLSearchParams(pairs)}` : path;
}

export function tableLink(link: string): string {
  return `#/t/${link}`;
}

export function circleLink(link: string, rest = ''): string {
  return `#/c/${link}${rest}`;
}

export function matchLink(match: string): string {
  return `#/m/${match}`;
}

export function replayLink(match: string, hand: number, member?: number | null): string {
  return withQuery(`#/replay/${match}/${hand}`, { member });
}

export function reviewLink(match: string, hand: number, member: number): string {
  return withQuery(`#/replay/${match}/${hand}`, { member, review: 1 });
}

export function matchReviewLink(match: string, member: number): string {
  return withQuery(`#/replay/${match}`, { member });
}

/**
 * What names a table in what someone typed or pasted: digits of either width, spaced or not, or a whole invitation.
 * In a link the digits are followed by a token.
 */
export function linkIn(text: string): string {
  const plain = text.normalize('NFKC');
  return /(?:#\/t\/|^(?=\d{6}))(\d+(?:\.[a-z]{20})?)/.exec(plain)?.[1] ?? plain.replace(/\D/g, '');
}

export function codeOf(link: string): string {
  return link.split('.')[0];
}

/** 123 456: easier to read out. */
export function spaced(code: string): string {
  return code.replace(/(\d{3})(?=\d)/g, '$1\u00a0');
}
