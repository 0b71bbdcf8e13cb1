/** People's names where there is little room. */

type Measure = (text: string) => number;

const SIZE = 100;
let pen: CanvasRenderingContext2D | undefined;

/** How many ems `text` takes in the page's bold type. */
export function ems(text: string): number {
  if (!pen) {
    pen = document.createElement('canvas').getContext('2d')!;
    pen.font = `700 ${SIZE}px ${getComputedStyle(document.body).fontFamily}`;
  }
  return pen.measureText(text).width / SIZE;
}

/** Each name within `room` ems. Of names that begin alike, the part that tells them apart is kept,
 * and any that still look alike are numbered. */
export function shortNames(names: readonly string[], room: number, measure: Measure = ems): string[] {
  const letters = names.map((name) => [...name]);
  const cut = (kept: string[], before = '') => {
    let length = kept.length;
    const label = () => before + kept.slice(0, length).join('') + (length < kept.length ? '…' : '');
    while (length > 1 && measure(label()) > room) length--;
    return label();
  };
  const plain = letters.map((name) => cut(name));
  const short = letters.map((name, person) => {
    const alike = letters.filter((_, other) => other !== person && plain[other] === plain[person]);
    if (!alike.length) return plain[person];
    const parting = Math.max(...alike.map((other) => sharedLength(name, other)));
    return cut(name.slice(Math.min(parting, name.length - 1)), `${name[0]}…`);
  });
  return short.map((label, person) => {
    const same = [...short.keys()].filter((other) => short[other] === label);
    return same.length > 1 ? `${label}${same.indexOf(person) + 1}` : label;
  });
}

function sharedLength(one: string[], other: string[]): number {
  const first = one.findIndex((letter, place) => letter !== other[place]);
  return first < 0 ? one.length : first;
}
