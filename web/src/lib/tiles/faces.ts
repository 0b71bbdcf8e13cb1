/** The picture on each tile, as strokes of ink on a face of 100 by 124. */

import glyphs from './glyphs.json';

/** A path that is filled, or with a `width` drawn as a line. */
export interface Ink {
  path: string;
  colour: string;
  width?: number;
  /** Filled and outlined at once, which makes a character bolder. */
  solid?: boolean;
}

/** The attributes of the SVG path that draws an ink. */
export function inkAttributes({ path, colour, width, solid }: Ink): Record<string, string | number> {
  if (!width) return { d: path, fill: colour };
  return { d: path, fill: solid ? colour : 'none', stroke: colour, 'stroke-width': width };
}

const RED = '#c51f27';
const GREEN = '#0c7438';
const BLUE = '#173a8f';
const IVORY = '#fffdf4';
const GOLD = '#d99a1c';

type Spot = [x: number, y: number, colour: string, lean?: number];

const round = (value: number) => Math.round(value * 10) / 10;

function circle(x: number, y: number, radius: number): string {
  const r = round(radius);
  return `M${round(x - r)} ${round(y)}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

/** Small circles set evenly round a point. */
function beads(x: number, y: number, distance: number, count: number, radius: number): string {
  return Array.from({ length: count }, (_, place) => {
    const angle = (2 * Math.PI * place) / count;
    return circle(x + distance * Math.sin(angle), y - distance * Math.cos(angle), radius);
  }).join('');
}

function character(glyph: keyof typeof glyphs, colour: string, weight = 2.4): Ink {
  return { path: glyphs[glyph], colour, width: weight, solid: true };
}

/** One ink for each colour, since every path costs a slow phone time. Inks of different colours must not overlap. */
function byColour(inks: Ink[]): Ink[] {
  const joined: Record<string, Ink> = {};
  for (const ink of inks) joined[ink.colour] = { ...ink, path: (joined[ink.colour]?.path ?? '') + ink.path };
  return Object.values(joined);
}

/** 筒: each is a coin with a ring cut into it and a flower at its heart. */
function dots(radius: number, ...spots: Spot[]): Ink[] {
  const all = (draw: (x: number, y: number) => string) => spots.map(([x, y]) => draw(x, y)).join('');
  return [
    ...byColour(spots.map(([x, y, colour]) => ({ path: circle(x, y, radius), colour }))),
    { path: all((x, y) => circle(x, y, radius * 0.66)), colour: IVORY, width: radius * 0.14 },
    radius > 15
      ? { path: all((x, y) => beads(x, y, radius * 0.3, 6, radius * 0.1)), colour: IVORY }
      : { path: all((x, y) => circle(x, y, radius * 0.17)), colour: IVORY },
  ];
}

/** 条: each is a cane that swells at its two ends and at the joint between. */
function canes(length: number, girth: number, ...spots: Spot[]): Ink[] {
  const [end, wide, waist] = [length / 2, girth / 2, girth * 0.1];
  const stems = spots.map(([x, y, colour, lean = 0]) => {
    const [sin, cos] = [Math.sin(lean), Math.cos(lean)];
    const at = (dx: number, dy: number) =>
      `${round(x + dx * cos - dy * sin)} ${round(y + dx * sin + dy * cos)}`;
    const half = (s: number) =>
      `Q${at(s * waist, (-s * end) / 2)} ${at(s * wide, 0)}Q${at(s * waist, (s * end) / 2)} ` +
      `${at(s * wide, s * (end - 2))}Q${at(0, s * (end + 2))} ${at(-s * wide, s * (end - 2))}`;
    const body = `M${at(wide, 2 - end)}${half(1)}${half(-1)}z`;
    const grain = [-1, 1].map((s) => `M${at(0, s * 5)}L${at(0, s * (end - 6))}`).join('');
    return { body, colour, grain: `${grain}M${at(-wide * 0.55, 0)}L${at(wide * 0.55, 0)}` };
  });
  return [
    ...byColour(stems.map(({ body, colour }) => ({ path: body, colour, width: 2.5, solid: true }))),
    { path: stems.map(({ grain }) => grain).join(''), colour: IVORY, width: 1.7 },
  ];
}

function grid(xs: number[], ys: number[], colour: (column: number, row: number) => string): Spot[] {
  return ys.flatMap((y, row) => xs.map((x, column): Spot => [x, y, colour(column, row)]));
}

const BIG_DOT: Ink[] = [
  { path: beads(50, 62, 35, 16, 7.5), colour: GREEN },
  { path: circle(50, 62, 36), colour: GREEN },
  { path: beads(50, 62, 34.5, 16, 2.4), colour: IVORY },
  { path: circle(50, 62, 28.5), colour: IVORY },
  { path: circle(50, 62, 24), colour: BLUE, width: 3.6 },
  { path: beads(50, 62, 12.5, 8, 6), colour: RED },
  { path: circle(50, 62, 12), colour: RED },
  { path: circle(50, 62, 7), colour: IVORY, width: 2.2 },
];

/** 幺鸡: a long-tailed bird on a cane. */
const BIRD: Ink[] = [
  { path: 'M60 66C78 72 90 88 88 110C78 101 69 88 56 74z', colour: BLUE },
  { path: 'M55 70C70 82 76 99 70 117C62 106 57 92 50 76z', colour: RED },
  { path: 'M50 74C57 89 57 104 49 116C45 104 45 90 45 76z', colour: GREEN },
  { path: 'M66 76Q79 88 83 101M58 82Q67 95 68 108', colour: IVORY, width: 1.4 },
  { path: 'M11 96L39 91', colour: GREEN, width: 5.5 },
  {
    path: 'M22 95C14 100 11 107 12 114C20 110 24 103 22 95zM25 95C25 103 29 109 35 112C35 105 32 99 25 95z',
    colour: GREEN,
  },
  { path: 'M37 72L29 91M44 75L37 89', colour: RED, width: 2.6 },
  {
    path: 'M24 28C24 14 45 12 47 28C48 36 55 40 62 48C69 56 70 66 66 74C52 82 30 78 24 60C20 49 27 40 26 35z',
    colour: GREEN,
  },
  { path: 'M27 43C22 54 27 70 41 75C33 66 31 54 34 44z', colour: GOLD },
  { path: 'M42 44C58 38 78 46 90 64C72 72 46 70 42 44z', colour: IVORY, width: 3.5, solid: true },
  { path: 'M42 44C58 38 78 46 90 64C72 72 46 70 42 44z', colour: BLUE },
  { path: 'M51 48Q66 48 79 60M52 55Q61 60 72 63', colour: IVORY, width: 1.7 },
  { path: 'M25 23L9 29L26 34z', colour: RED },
  { path: 'M32 18C32 9 40 4 49 6C46 8 44 10 43 13C48 10 54 11 58 15C52 15 47 17 44 22z', colour: RED },
  { path: circle(33.5, 26.5, 4.2), colour: IVORY },
  { path: circle(33, 26.5, 2.2), colour: BLUE },
];

const FRAME: Ink[] = [
  { path: 'M17 15h66v94H17z', colour: BLUE, width: 6 },
  { path: 'M35 25h30l8 8v58l-8 8H35l-8-8V33z', colour: BLUE, width: 3 },
];

const LEAN = 0.5;
const alternate = (column: number, row: number) => ((column + row) % 2 ? GREEN : BLUE);
const NUMERALS = ['一', '二', '三', '四', '伍', '六', '七', '八', '九'] as const;

// prettier-ignore
export const FACES: Record<string, Ink[]> = {
  ...Object.fromEntries(
    NUMERALS.map((numeral, place) => [`${place + 1}m`, [character(numeral, BLUE, 3), character('萬', RED, 1.6)]]),
  ),
  '1p': BIG_DOT,
  '2p': dots(23, [50, 35, GREEN], [50, 89, BLUE]),
  '3p': dots(18, [27, 27, BLUE], [50, 62, RED], [73, 97, GREEN]),
  '4p': dots(18.5, ...grid([28, 72], [35, 89], alternate)),
  '5p': dots(16.5, ...grid([26, 74], [28, 96], alternate), [50, 62, RED]),
  '6p': dots(15.5, ...grid([32, 68], [24, 68, 101], (_, row) => (row ? RED : GREEN))),
  '7p': dots(13.5, [22, 21, GREEN], [50, 32, GREEN], [78, 43, GREEN], ...grid([33, 67], [75, 104], () => RED)),
  '8p': dots(13.2, ...grid([32, 68], [20, 48, 76, 104], () => BLUE)),
  '9p': dots(13.6, ...grid([21, 50, 79], [26, 62, 98], (_, row) => [BLUE, RED, GREEN][row])),
  '1s': BIRD,
  '2s': canes(47, 17, [50, 35, BLUE], [50, 89, GREEN]),
  '3s': canes(47, 17, [50, 35, BLUE], [28, 89, GREEN], [72, 89, GREEN]),
  '4s': canes(47, 17, ...grid([29, 71], [35, 89], alternate)),
  '5s': canes(46, 16, ...grid([22, 78], [35, 89], alternate), [50, 62, RED]),
  '6s': canes(46, 16, ...grid([22, 50, 78], [35, 89], (_, row) => (row ? BLUE : GREEN))),
  '7s': canes(32, 15, [50, 25, RED], ...grid([22, 50, 78], [62, 99], (column) => (column === 1 ? BLUE : GREEN))),
  '8s': canes(44, 12,
    [17, 34, GREEN], [39, 36, GREEN, LEAN], [61, 36, GREEN, -LEAN], [83, 34, GREEN],
    [17, 90, BLUE], [39, 88, BLUE, -LEAN], [61, 88, BLUE, LEAN], [83, 90, BLUE]),
  '9s': canes(32, 15, ...grid([22, 50, 78], [25, 62, 99], (column) => (column === 1 ? RED : GREEN))),
  '1z': [character('東', BLUE)],
  '2z': [character('南', BLUE)],
  '3z': [character('西', BLUE)],
  '4z': [character('北', BLUE)],
  '5z': FRAME,
  '6z': [character('發', GREEN)],
  '7z': [character('中', RED, 4)],
};

/** For those who do not read Chinese: the rank, or a wind's initial. */
export function cornerMark(tile: string): string {
  return tile[1] === 'z' ? ('ESWN'[Number(tile[0]) - 1] ?? '') : tile[0];
}
