/** Lays out a picture to share: a heading, a row of figures, and as many lines as there are. */
import { sum } from '../../engine/numbers';
import type { Severity } from '../../engine/status';
import type { Likeness } from '../status/Body';
import { bodyImage, drawGround, emblemImage, themed, wrapped, type Pen } from './canvas';

export interface Picture {
  /** "Medical record". */
  kind: string;
  title: string;
  subtitle: string;
  figures: (Likeness & { name?: string; state?: string })[];
  lines: { heading?: string; text: string; severity?: Severity }[];
  credit: string;
}

const DISPLAY = '"Barlow Condensed"';
const [WIDTH, MARGIN] = [1080, 72];
const INNER = WIDTH - 2 * MARGIN;
const BODIES_TOP = 300;
const MOST_IN_ROW = 6;
const TEXT_FONT = '400 34px Barlow';
const LINE_HEIGHT = 44;
const LINE_GAP = 40;

/** `drawn` holds its figures, as the page has drawn them. Gives the picture as a PNG. */
export async function drawPicture(
  canvas: HTMLCanvasElement,
  picture: Picture,
  drawn: SVGSVGElement[],
): Promise<Blob> {
  const [emblem, ...bodies] = await Promise.all([emblemImage(), ...drawn.map(bodyImage)]);
  layOut(canvas.getContext('2d') as Pen, picture, emblem, bodies);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('The canvas gave no picture.')))),
  );
}

function layOut(
  pen: Pen,
  picture: Picture,
  emblem: HTMLImageElement,
  bodies: HTMLImageElement[],
): void {
  const { figures } = picture;
  const rows = Math.ceil(figures.length / MOST_IN_ROW);
  const bodyHeight = figures.length === 1 ? 640 : 320;
  const nameHeight = figures.some(({ name }) => name) ? 120 : 40;
  const rowHeight = bodyHeight + nameHeight;
  pen.font = TEXT_FONT;
  const lines = picture.lines.map((line) => {
    const texts = wrapped(pen, line.text, INNER);
    return {
      ...line,
      texts,
      height: (texts.length + (line.heading ? 1 : 0)) * LINE_HEIGHT + LINE_GAP,
    };
  });
  let y = BODIES_TOP + rows * rowHeight;
  const height = y + sum(lines.map((line) => line.height)) + 120;
  Object.assign(pen.canvas, { width: WIDTH, height });
  drawGround(pen, emblem, {
    x: MARGIN,
    y: BODIES_TOP,
    width: INNER,
    height: Math.max(0, rows * rowHeight - nameHeight),
  });

  function write(
    text: string,
    font: string,
    colour: string,
    at: [number, number],
    room = INNER,
  ): void {
    Object.assign(pen, { font, fillStyle: themed(colour) });
    pen.fillText(text, ...at, room);
  }

  pen.textAlign = 'center';
  write(picture.kind.toUpperCase(), `600 34px ${DISPLAY}`, 'accent', [WIDTH / 2, 104]);
  write(picture.title, `600 92px ${DISPLAY}`, 'ink', [WIDTH / 2, 196]);
  write(picture.subtitle, '400 30px Barlow', 'soft', [WIDTH / 2, 252]);
  write(picture.credit, '400 24px Barlow', 'soft', [WIDTH / 2, height - 56]);

  const inRow = Math.ceil(figures.length / rows);
  const room = INNER / inRow;
  figures.forEach(({ name = '', state = '', severity }, index) => {
    const x = MARGIN + room * ((index % inRow) + 0.5);
    const foot = BODIES_TOP + rowHeight * Math.floor(index / inRow) + bodyHeight;
    const body = bodies[index] as HTMLImageElement;
    const width = (bodyHeight * body.width) / body.height;
    pen.drawImage(body, x - width / 2, foot - bodyHeight, width, bodyHeight);
    write(name, `600 40px ${DISPLAY}`, 'ink', [x, foot + 46], room - 12);
    write(state, `600 32px ${DISPLAY}`, toneOf(severity), [x, foot + 84], room - 12);
  });

  pen.textAlign = 'left';
  for (const line of lines) {
    pen.fillStyle = themed('line');
    pen.fillRect(MARGIN, y, INNER, 1);
    const top = y + 52 + (line.heading ? LINE_HEIGHT : 0);
    write(line.heading?.toUpperCase() ?? '', `600 30px ${DISPLAY}`, toneOf(line.severity), [
      MARGIN,
      y + 52,
    ]);
    line.texts.forEach((text, row) =>
      write(text, TEXT_FONT, 'ink', [MARGIN, top + row * LINE_HEIGHT]),
    );
    y += line.height;
  }
}

function toneOf(severity: Severity | undefined): string {
  return severity === undefined ? 'accent' : `severity-${severity}`;
}
