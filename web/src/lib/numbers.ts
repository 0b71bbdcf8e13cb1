export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

/** The whole numbers from `least` to `most`. */
export function between(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, place) => least + place);
}

/** The whole number that was typed, if it is one in this span. A Chinese keyboard may give full-width digits. */
export function typedNumber(text: string, least: number, most: number): number | null {
  const digits = text.normalize('NFKC').trim();
  return /^\d+$/.test(digits) && +digits >= least && +digits <= most ? +digits : null;
}
