import type { Group, Pattern, Settlement, Term, Transfer } from '../generated/wire';

/** A term as it is written, so that reading by the usual precedence gives what working left to right gave. */
export interface Step {
  term: Term;
  /** Brackets that open before it, and that close after it. */
  opens: number;
  closes: boolean;
}

export function bracketed(terms: readonly Term[]): Step[] {
  const steps = terms.map((term, place) => ({
    term,
    opens: 0,
    closes: place > 0 && term.operation === '+' && terms[place + 1]?.operation === '×',
  }));
  // A cap replaces all that came before it, so a bracket never reaches back past one.
  let start = 0;
  steps.forEach((step, place) => {
    if (step.term.operation === '≤') start = place;
    if (step.closes) steps[start].opens += 1;
  });
  return steps;
}

/** Lines for the same pattern on the same tiles, as one. */
export function merged(patterns: readonly Pattern[]): Pattern[] {
  const lines = new Map<string, Pattern>();
  for (const pattern of patterns) {
    const key = `${pattern.id} ${pattern.groups ?? ''}`;
    lines.set(key, { ...pattern, value: pattern.value + (lines.get(key)?.value ?? 0) });
  }
  return [...lines.values()];
}

const SUITS = { m: /m$/, p: /p$/, s: /s$/, winds: /^[1-4]z$/ };

/** The suits whose absence a pattern counts. */
export function absentSuits({ id, value }: Pattern, groups: readonly Pick<Group, 'tiles'>[]): string[] {
  const tiles = groups.flatMap((group) => group.tiles);
  // Last come those that may not count: 万 and the winds if 无字三缺 has had them, 筒 at a table without them.
  const order = id === 'void' ? (['p', 's', 'm', 'winds'] as const) : (['m', 's', 'p'] as const);
  return order.filter((suit) => !tiles.some((tile) => SUITS[suit].test(tile))).slice(0, value);
}

interface SharedPayment extends Omit<Transfer, 'payer'> {
  payers: number[];
}

/** Payments to one payee that are worked out alike, as one line. */
export function shared(transfers: readonly Transfer[]): SharedPayment[] {
  const lines = new Map<string, SharedPayment>();
  for (const { payer, ...payment } of transfers) {
    const key = JSON.stringify(payment);
    const line = lines.get(key);
    if (line) line.payers.push(payer);
    else lines.set(key, { ...payment, payers: [payer] });
  }
  return [...lines.values()];
}

/** What `seat` gains by a settlement. */
export function gain({ transfers }: Pick<Settlement, 'transfers'>, seat: number): number {
  return transfers.reduce(
    (sum, { payer, payee, amount }) => sum + (payee === seat ? amount : payer === seat ? -amount : 0),
    0,
  );
}
