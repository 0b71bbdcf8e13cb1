/** Where the parts of a running score chart go, for the page and the result image alike. */

import { signed } from '../lib/i18n.svelte';
import { ems, shortNames } from './labels';

export interface Series {
  name: string;
  /** The total after each hand. The line starts from 0 before the first. */
  totals: readonly number[];
  turtles?: number;
}

/** What each of a series' totals comes after. */
export type Step = 'hand' | 'row' | 'game' | 'evening';

export interface Line {
  name: string;
  colour: string;
  points: { x: number; y: number; total: number }[];
  /** The height of its label, moved clear of the others. */
  labelY: number;
}

export interface Layout {
  left: number;
  right: number;
  top: number;
  bottom: number;
  lines: Line[];
  levels: { y: number; total: number }[];
  hands: { x: number; hand: number }[];
}

/** Dark enough to write with on paper. Every line is labelled too, so nothing rests on colour alone. */
const COLOURS = [
  '#c8401c',
  '#0b6aa8',
  '#12795a',
  '#a86f00',
  '#8f4aa0',
  '#44504b',
  '#c2306f',
  '#6b4a2b',
  '#3f3fa8',
  '#66751a',
];
const LABEL_EMS = 5;
export const LABEL_GAP = 1.2;
/** The share of a chart's width that its lines must have. */
const LEAST_PLOT = 0.4;
const MOST_LINES = 14;

export function colourOf(place: number): string {
  return COLOURS[place % COLOURS.length];
}

/** For screen readers. */
export function summaryOf(series: readonly Series[]): string {
  return series.map((one) => `${one.name} ${signed(finalTotal(one))}`).join(', ');
}

/** Whether a chart of them would say more than a list. */
export function isDrawable(series: readonly Series[]): boolean {
  return series.length <= MOST_LINES && series.some(({ totals }) => totals.length > 1);
}

export function finalTotal(series: Series): number {
  return series.totals.at(-1) ?? 0;
}

/** The least of 1, 2, 5, 10, 20… that covers `span` in at most `most` steps. */
function roundStep(span: number, most: number): number {
  const least = Math.max(1, span / most);
  const power = 10 ** Math.floor(Math.log10(least));
  return [1, 2, 5, 10].map((step) => step * power).find((step) => step >= least) ?? least;
}

function multiples(from: number, to: number, step: number): number[] {
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, place) => (first + place) * step);
}

function spreadLabels(lines: Line[], top: number, bottom: number, gap: number): void {
  const downwards = [...lines].sort((a, b) => a.labelY - b.labelY);
  for (const line of downwards) top = (line.labelY = Math.max(line.labelY, top)) + gap;
  for (const line of downwards.reverse()) bottom = (line.labelY = Math.min(line.labelY, bottom)) - gap;
}

function rangeOf(series: readonly Series[]): { low: number; high: number; numberEms: number } {
  const all = series.flatMap(({ totals }) => totals);
  const low = Math.min(0, ...all);
  const high = Math.max(low < 0 ? 0 : 1, ...all);
  return {
    low,
    high,
    numberEms: Math.max(...[low, high].map((total) => ems(signed(total).replace(/\d/g, '0')))),
  };
}

function labelsOf(series: readonly Series[], room: number): string[] {
  return shortNames(
    series.map(({ name }) => name),
    room,
  );
}

/** Whether labels beside the lines would leave too little width, so that they have to go underneath. */
export function isCrowded(series: readonly Series[], width: number, em: number): boolean {
  const taken = 2 * rangeOf(series).numberEms + Math.max(0, ...labelsOf(series, LABEL_EMS).map(ems)) + 2.1;
  return taken * em > (1 - LEAST_PLOT) * width;
}

/** `em` is the size of the chart's text. Each line has a label of its name and total: at its end, or `below`. */
export function layOut(
  series: readonly Series[],
  width: number,
  height: number,
  em: number,
  below = false,
): Layout {
  const played = Math.max(1, ...series.map(({ totals }) => totals.length));
  const { low, high, numberEms } = rangeOf(series);
  const names = labelsOf(series, below ? width / em - numberEms - 1 : LABEL_EMS);
  const labelEms = below ? 0.6 : Math.max(0, ...names.map(ems)) + numberEms + 1.4;
  const [left, right] = [(numberEms + 0.7) * em, width - labelEms * em];
  const [top, bottom] = [0.8 * em, height - 2 * em];
  const x = (hand: number) => left + ((right - left) * hand) / played;
  const y = (total: number) => top + ((bottom - top) * (high - total)) / (high - low);

  const lines = series.map((one, place) => ({
    name: names[place],
    colour: colourOf(place),
    points: [0, ...one.totals].map((total, hand) => ({ x: x(hand), y: y(total), total })),
    labelY: y(finalTotal(one)),
  }));
  if (below) spreadLabels(lines, height + 2 * em, Infinity, LABEL_GAP * em);
  else spreadLabels(lines, top, bottom, LABEL_GAP * em);
  const levels = multiples(low, high, roundStep(high - low, (bottom - top) / (2 * em)));
  const hands = multiples(1, played, roundStep(played, (right - left) / (2.2 * em)));
  return {
    left,
    right,
    top,
    bottom,
    lines,
    levels: levels.map((total) => ({ y: y(total), total })),
    hands: hands.map((hand) => ({ x: x(hand), hand })),
  };
}

export function pathOf(line: Line): string {
  return `M${line.points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
}
