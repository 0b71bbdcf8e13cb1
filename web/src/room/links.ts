/** Room codes, and the addresses that hold them. */

const address = (path: string, query: Record<string, number | null | undefined>) => {
  const pairs = Object.entries(query).filter(([, value]) => value != null);
  return pairs.length ? `${path}?${pairs.map((pair) => pair.join('=')).join('&')}` : path;
};

export function tableLink(code: string): string {
  return `#/t/${code}`;
}

export function replayLink(code: string, hand: number, member?: number | null): string {
  return address(`#/replay/${code}/${hand}`, { member });
}

export function reviewLink(code: string, hand: number, member: number): string {
  return address(`#/replay/${code}/${hand}`, { member, review: 1 });
}

export function matchReviewLink(code: string, match: number, member: number): string {
  return address(`#/replay/${code}`, { match, member });
}

/** The code in what someone typed or pasted: digits of either width, spaced or not, or a whole invitation. */
export function codeIn(text: string): string {
  const plain = text.normalize('NFKC');
  return (/#\/t\/(\d+)/.exec(plain) ?? /^(\d{6,})/.exec(plain))?.[1] ?? plain.replace(/\D/g, '');
}

/** 123 456: easier to read out. */
export function spaced(code: string): string {
  return code.replace(/(\d{3})(?=\d)/g, '$1\u00a0');
}
