/** An evening's result as a picture to pass on: the standings above the running chart. */

import { signed, t } from '../lib/i18n.svelte';
import { shortNames } from './labels';
import { colourOf, finalTotal, layOut, pathOf, type Series, type Step } from './layout';
import { TURTLE } from './turtle';

export interface Result {
  title: string;
  /** The rules, the number of hands and the date, say. */
  subtitle: string;
  series: readonly Series[];
  step?: Step;
  /** False for the standings alone. */
  charted?: boolean;
  /** A QR code to put at the foot, as rows of dark and light squares, and the words under it. */
  scan?: { squares: readonly (readonly boolean[])[]; caption: string };
}

type Pen = CanvasRenderingContext2D;

const SHARPNESS = 3;
const WIDTH = 390;
const MARGIN = 16;
const HEAD = 88;
const ROW = 46;
const FOOT = 40;
const SCAN = 230;
const CAPTION = 28;
const FONT = "system-ui, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";
const [INK, MUTED, RULE, GAIN, LOSS] = ['#22302a', '#5d6a62', '#e4dcc6', '#b3261e', '#14684a'];

interface Lettering {
  size: number;
  colour: string;
  bold?: boolean;
  align?: CanvasTextAlign;
  room?: number;
}

/** Returns the width that the text took. */
function write(pen: Pen, text: string, x: number, y: number, style: Lettering): number {
  const { size, colour, bold, align = 'left', room = WIDTH } = style;
  pen.font = `${bold ? 600 : 400} ${size}px ${FONT}`;
  pen.fillStyle = colour;
  pen.textAlign = align;
  const characters = [...text];
  while (pen.measureText(text).width > room && characters.pop()) text = `${characters.join('')}…`;
  pen.fillText(text, x, y);
  return pen.measureText(text).width;
}

function stroke(pen: Pen, path: string, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(new Path2D(path));
}

function dot(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function drawTurtles(pen: Pen, count: number, x: number, y: number): void {
  pen.save();
  pen.translate(x, y - 12);
  stroke(pen, TURTLE.limbs, TURTLE.skin, 3);
  stroke(pen, TURTLE.tail, TURTLE.skin, 1.2);
  pen.fillStyle = TURTLE.back;
  pen.fill(new Path2D(TURTLE.shell));
  stroke(pen, TURTLE.plates, TURTLE.seams, 0.8);
  write(pen, `×${count}`, 25, 13, { size: 14, colour: MUTED });
  pen.restore();
}

function drawStandings(pen: Pen, series: readonly Series[]): void {
  const ranked = [...series].sort((a, b) => finalTotal(b) - finalTotal(a));
  const names = shortNames(
    ranked.map(({ name }) => name),
    ranked.some(({ turtles }) => turtles) ? 7 : 10,
  );
  ranked.forEach((one, row) => {
    const y = HEAD + (row + 0.5) * ROW;
    const total = finalTotal(one);
    const rank = ranked.findIndex((other) => finalTotal(other) === total) + 1;
    dot(pen, 44, y, 12, colourOf(series.indexOf(one)));
    write(pen, `${rank}`, 44, y + 1, { size: 14, colour: '#fff', bold: true, align: 'center' });
    const room = one.turtles ? 140 : 190;
    const taken = write(pen, names[row], 66, y + 1, { size: 18, colour: INK, bold: rank === 1, room });
    if (one.turtles) drawTurtles(pen, one.turtles, 72 + taken, y);
    const colour = total > 0 ? GAIN : total < 0 ? LOSS : MUTED;
    write(pen, signed(total), WIDTH - 32, y + 1, { size: 24, colour, bold: true, align: 'right' });
    stroke(pen, `M32 ${y + ROW / 2}H${WIDTH - 32}`, RULE, 1);
  });
}

function drawChart(pen: Pen, series: readonly Series[], step: Step, top: number, height: number): void {
  const size = 12;
  const chart = layOut(series, WIDTH - 56, height, size);
  pen.save();
  pen.translate(28, top);
  for (const { y, total } of chart.levels) {
    stroke(pen, `M${chart.left} ${y}H${chart.right}`, total ? RULE : MUTED, 1);
    write(pen, signed(total), chart.left - 5, y, { size, colour: MUTED, align: 'right' });
  }
  for (const { x, hand } of chart.hands)
    write(pen, `${hand}`, x, height - 9, { size, colour: MUTED, align: 'center' });
  write(pen, t(`charts.steps.${step}`), chart.right + 14, height - 9, { size, colour: MUTED });
  for (const line of chart.lines) {
    const { x, y, total } = line.points[line.points.length - 1];
    stroke(pen, pathOf(line), line.colour, 2.25);
    dot(pen, x, y, 3.5, line.colour);
    const label = `${line.name} ${signed(total)}`;
    write(pen, label, chart.right + 8, line.labelY, { size, colour: line.colour, bold: true });
  }
  pen.restore();
}

function drawScan(pen: Pen, { squares, caption }: NonNullable<Result['scan']>, top: number): void {
  // Squares of whole pixels stay sharp enough to read once a chat app has compressed the picture.
  const side = Math.floor((SCAN * SHARPNESS) / squares.length) / SHARPNESS;
  const left = Math.round((WIDTH - side * squares.length) / 2);
  pen.fillStyle = '#000';
  squares.forEach((row, y) =>
    row.forEach((dark, x) => dark && pen.fillRect(left + x * side, top + y * side, side, side)),
  );
  const lettering = { size: 14, colour: MUTED, align: 'center', room: WIDTH - 3 * MARGIN } as const;
  write(pen, caption, WIDTH / 2, top + SCAN + CAPTION / 2, lettering);
}

/** A PNG as a data: address, which is the only kind that WeChat lets people long-press and keep. */
export function paint({ title, subtitle, series, step = 'hand', charted = true, scan }: Result): string {
  const chartTop = HEAD + series.length * ROW + MARGIN;
  const chartHeight = charted ? Math.max(190, series.length * 15 + 40) : 0;
  const height = chartTop + chartHeight + (scan ? SCAN + CAPTION : 0) + MARGIN / 2 + FOOT;
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [WIDTH * SHARPNESS, height * SHARPNESS];
  const pen = canvas.getContext('2d') as Pen;
  pen.scale(SHARPNESS, SHARPNESS);
  pen.textBaseline = 'middle';
  pen.lineCap = pen.lineJoin = 'round';

  pen.fillStyle = '#11513d';
  pen.fillRect(0, 0, WIDTH, height);
  pen.fillStyle = '#fffdf6';
  pen.fillRect(MARGIN, HEAD - 4, WIDTH - 2 * MARGIN, height - HEAD - FOOT + 4);
  const centred = { align: 'center', room: WIDTH - 2 * MARGIN } as const;
  write(pen, title, WIDTH / 2, 34, { ...centred, size: 23, colour: '#f2c55c', bold: true });
  write(pen, subtitle, WIDTH / 2, 62, { ...centred, size: 13, colour: '#dbe8df' });
  drawStandings(pen, series);
  if (charted) drawChart(pen, series, step, chartTop, chartHeight);
  if (scan) drawScan(pen, scan, chartTop + chartHeight);
  write(pen, t('ui.name'), WIDTH / 2, height - FOOT / 2, { ...centred, size: 13, colour: '#c3d8cc' });
  return canvas.toDataURL('image/png');
}
