/** Lays a casualty report out as a picture, which is as tall as its lines need. */
import { sum } from '../../engine/numbers';
import type { Report } from '../../table/report/report';
import { DISPLAY, drawGround, themed, wrapped } from '../../widgets/picture/canvas';
import type { Materials, Pen } from '../../widgets/picture/canvas';

const [WIDTH, MARGIN] = [1080, 72];
const INNER = WIDTH - 2 * MARGIN;
const BODIES_TOP = 300;
const MOST_IN_ROW = 6;
const BODY_HEIGHT = 320;
const ROW_HEIGHT = BODY_HEIGHT + 120;
const TEXT_FONT = '400 34px Barlow';
const LINE_HEIGHT = 44;
/** A line's heading, and the room around the rule under it. */
const LINE_EXTRA = 84;

export function drawReport(pen: Pen, materials: Materials, report: Report, credit: string): void {
  const rows = Math.ceil(report.party.length / MOST_IN_ROW);
  const bodies = { x: MARGIN, y: BODIES_TOP, width: INNER, height: rows * ROW_HEIGHT };
  pen.font = TEXT_FONT;
  const lines = report.lines.map((line) => ({ ...line, rows: wrapped(pen, line.text, INNER) }));
  const linesHeight = sum(lines.map((line) => line.rows.length * LINE_HEIGHT + LINE_EXTRA));
  const height = bodies.y + bodies.height + linesHeight + 120;
  Object.assign(pen.canvas, { width: WIDTH, height });
  drawGround(pen, materials.emblem, { ...bodies, height: Math.max(0, bodies.height - 120) });

  pen.textAlign = 'center';
  write(pen, 'CASUALTY REPORT', `600 34px ${DISPLAY}`, 'accent', WIDTH / 2, 104);
  write(pen, report.name, `600 92px ${DISPLAY}`, 'ink', WIDTH / 2, 196);
  write(pen, `${report.when} · ${report.toll}`, '400 30px Barlow', 'soft', WIDTH / 2, 252);
  write(pen, credit, '400 24px Barlow', 'soft', WIDTH / 2, height - 56);
  drawParty(pen, materials, report, rows);

  pen.textAlign = 'left';
  let y = bodies.y + bodies.height;
  for (const line of lines) {
    pen.fillStyle = themed('line');
    pen.fillRect(MARGIN, y, INNER, 1);
    write(pen, line.heading.toUpperCase(), `600 30px ${DISPLAY}`, 'accent', MARGIN, y + 52);
    line.rows.forEach((text, row) => {
      write(pen, text, TEXT_FONT, 'ink', MARGIN, y + 52 + (row + 1) * LINE_HEIGHT);
    });
    y += line.rows.length * LINE_HEIGHT + LINE_EXTRA;
  }
}

function drawParty(pen: Pen, { bodies }: Materials, { party }: Report, rows: number): void {
  const inRow = Math.ceil(party.length / rows);
  const room = INNER / inRow;
  party.forEach(({ name, state, severity }, index) => {
    const x = MARGIN + room * ((index % inRow) + 0.5);
    const y = BODIES_TOP + ROW_HEIGHT * Math.floor(index / inRow);
    const body = bodies[index] as HTMLImageElement;
    const width = (BODY_HEIGHT * body.width) / body.height;
    pen.drawImage(body, x - width / 2, y, width, BODY_HEIGHT);
    const foot = y + BODY_HEIGHT;
    write(pen, name, `600 40px ${DISPLAY}`, 'ink', x, foot + 46, room - 12);
    write(pen, state, `600 32px ${DISPLAY}`, `severity-${severity}`, x, foot + 84, room - 12);
  });
}

function write(
  pen: Pen,
  text: string,
  font: string,
  colour: string,
  x: number,
  y: number,
  room = INNER,
): void {
  Object.assign(pen, { font, fillStyle: themed(colour) });
  pen.fillText(text, x, y, room);
}
