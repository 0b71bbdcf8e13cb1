/** Room codes, and the addresses that hold them. */

const address = (path: string, query: Record<string, number | null | undefined>) => {
  const pairs = Object.entries(query).filter(([, value]) => value != null);
  return pairs.length ? `${path}?${pairs.map((pair) => pair.join('=')).join('&')}` : path;
};

export function tableLink(link: string): string {
  return `#/t/${link}`;
}

export function circleLink(circle: string): string {
  return `#/c/${circle}`;
}

export function matchLink(match: string): string {
  return `#/m/${match}`;
}

export function replayLink(match: string, hand: number, member?: number | null): string {
  return address(`#/replay/${match}/${hand}`, { member });
}

export function reviewLink(match: string, hand: number, member: number): string {
  return address(`#/replay/${match}/${hand}`, { member, review: 1 });
}

export function matchReviewLink(match: string, member: number): string {
  return address(`#/replay/${match}`, { member });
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
