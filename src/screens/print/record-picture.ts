/** Lays a medical record out as a picture. */
import { sum } from '../../engine/numbers';
import type { Status } from '../../engine/status';
import { counted } from '../../engine/words';
import type { Scar } from '../../table/scars';
import { DISPLAY, drawGround, themed, wrapped } from '../../widgets/picture/canvas';
import type { Materials, Pen } from '../../widgets/picture/canvas';
import { UNMARKED } from '../../widgets/scars/ScarList';
import { gravest, storyOf } from '../../widgets/scars/story';

const [WIDTH, HEIGHT, MARGIN] = [1080, 1350, 64];
const FIGURE = { x: 84, y: 340, width: 400, height: 840 };
const LIST = { x: 590, y: 340, width: WIDTH - MARGIN - 590, bottom: HEIGHT - 170 };
const LINE_HEIGHT = 36;

interface MedicalRecord {
  name: string;
  systemName: string;
  status: Status;
  scars: Scar[];
}

export function drawRecord(
  pen: Pen,
  { bodies, emblem }: Materials,
  { name, systemName, status, scars }: MedicalRecord,
): void {
  Object.assign(pen.canvas, { width: WIDTH, height: HEIGHT });
  drawGround(pen, emblem, FIGURE);
  for (const body of bodies) pen.drawImage(body, FIGURE.x, FIGURE.y, FIGURE.width, FIGURE.height);

  const line = (text: string, font: string, colour: string, y: number): void => {
    Object.assign(pen, { font, fillStyle: themed(colour) });
    pen.fillText(text, MARGIN, y, WIDTH - 2 * MARGIN);
  };
  line('MEDICAL RECORD', `600 36px ${DISPLAY}`, 'accent', 100);
  line(name, `600 116px ${DISPLAY}`, 'ink', 206);
  line(`Now: ${status.headline}`, `600 44px ${DISPLAY}`, `severity-${status.severity}`, 272);
  line(`Fleshwound · ${systemName}`, '400 26px Barlow', 'soft', HEIGHT - MARGIN);
  drawScars(pen, scars);
}

/** As many as fit, the gravest for choice. */
function drawScars(pen: Pen, scars: Scar[]): void {
  const storyFont = '400 30px Barlow';
  pen.font = storyFont;
  const linesOf = (scar: Scar): string[] => wrapped(pen, storyOf(scar), LIST.width);
  const heightOf = (scar: Scar): number =>
    (linesOf(scar).length + (scar.harm ? 1 : 0)) * LINE_HEIGHT;
  const gap = 26;
  const room = LIST.bottom - LIST.y;
  let shown = gravest(scars, Math.floor(room / LINE_HEIGHT));
  while (sum(shown.map((scar) => heightOf(scar) + gap)) > room) {
    shown = gravest(shown, shown.length - 1);
  }

  let y = LIST.y;
  const write = (text: string, font: string, colour: string): void => {
    Object.assign(pen, { font, fillStyle: themed(colour) });
    y += LINE_HEIGHT;
    pen.fillText(text, LIST.x, y - 8, LIST.width);
  };
  for (const scar of shown) {
    const tone = `severity-${scar.severity}`;
    const lines = linesOf(scar);
    pen.fillStyle = themed(tone);
    pen.fillRect(LIST.x - 20, y, 4, heightOf(scar));
    if (scar.harm) write(scar.harm, `600 32px ${DISPLAY}`, tone);
    for (const text of lines) write(text, storyFont, 'ink');
    y += gap;
  }
  const more = scars.length - shown.length;
  if (more > 0)
    write(`And ${counted(more, 'lesser injury', 'lesser injuries')}.`, storyFont, 'soft');
  if (scars.length === 0) write(UNMARKED, storyFont, 'soft');
}
