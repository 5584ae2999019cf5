/** Draws a medical record on a canvas, in the colours that the page has now. */
import { sum } from '../../engine/numbers';
import type { Status } from '../../engine/status';
import { counted } from '../../engine/words';
import type { Scar } from '../../table/scars';
import { UNMARKED } from '../../widgets/scars/ScarList';
import { gravest, storyOf } from '../../widgets/scars/story';

const [WIDTH, HEIGHT, MARGIN] = [1080, 1350, 64];
const FIGURE = { x: 84, y: 340, width: 400, height: 840 };
const LIST = { x: 590, y: 340, width: WIDTH - MARGIN - 590, bottom: HEIGHT - 170 };
const LINE_HEIGHT = 36;
const DISPLAY = '"Barlow Condensed"';
/** All that the style sheet sets on the figure's shapes. */
const PAINTS = ['fill', 'stroke', 'stroke-dasharray', 'opacity'];

type Pen = CanvasRenderingContext2D;

interface MedicalRecord {
  name: string;
  systemName: string;
  status: Status;
  scars: Scar[];
}

/** `figure` holds the body, already drawn on the page. Gives the picture as a PNG. */
export async function drawRecord(
  canvas: HTMLCanvasElement,
  figure: HTMLElement,
  { name, systemName, status, scars }: MedicalRecord,
): Promise<Blob> {
  const [body, emblem] = await Promise.all([bodyImage(figure), emblemImage()]);
  Object.assign(canvas, { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d') as Pen;
  drawGround(pen, emblem);
  pen.drawImage(body, FIGURE.x, FIGURE.y, FIGURE.width, FIGURE.height);

  const line = (text: string, font: string, colour: string, y: number): void => {
    Object.assign(pen, { font, fillStyle: themed(colour) });
    pen.fillText(text, MARGIN, y, WIDTH - 2 * MARGIN);
  };
  line('MEDICAL RECORD', `600 36px ${DISPLAY}`, 'accent', 100);
  line(name, `600 116px ${DISPLAY}`, 'ink', 206);
  line(`Now: ${status.headline}`, `600 44px ${DISPLAY}`, `severity-${status.severity}`, 272);
  line(`Fleshwound · ${systemName}`, '400 26px Barlow', 'soft', HEIGHT - MARGIN);
  drawScars(pen, scars);

  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('The canvas gave no picture.')))),
  );
}

function themed(property: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${property}`).trim();
}

async function imageAt(address: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = address;
  await image.decode();
  return image;
}

function emblemImage(): Promise<HTMLImageElement> {
  const probe = document.body.appendChild(document.createElement('div'));
  // A custom property keeps its address as written. Only a real property resolves it.
  probe.className = 'backdrop';
  const { webkitMaskImage } = getComputedStyle(probe, '::after');
  probe.remove();
  return imageAt(webkitMaskImage.replace(/^url\("?|"?\)$/g, ''));
}

/** An image cannot see the page's style sheet, so each shape takes its colours with it. */
function bodyImage(figure: HTMLElement): Promise<HTMLImageElement> {
  const drawn = figure.querySelector('svg') as SVGSVGElement;
  const copy = drawn.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll('path');
  drawn.querySelectorAll('path').forEach((path, index) => {
    const style = getComputedStyle(path);
    for (const paint of PAINTS) copies[index]?.setAttribute(paint, style.getPropertyValue(paint));
  });
  copy.setAttribute('width', `${FIGURE.width}`);
  copy.setAttribute('height', `${FIGURE.height}`);
  copy.setAttribute('stroke-width', '1');
  const source = new XMLSerializer().serializeToString(copy);
  return imageAt(`data:image/svg+xml,${encodeURIComponent(source)}`);
}

/** The emblem goes on first, so that it alone is tinted, and the page's colour then goes under it. */
function drawGround(pen: Pen, emblem: HTMLImageElement): void {
  const width = 520;
  const height = (width * emblem.height) / emblem.width;
  const [x, y] = [FIGURE.x + (FIGURE.width - width) / 2, FIGURE.y + (FIGURE.height - height) / 2];
  pen.save();
  pen.drawImage(emblem, x, y, width, height);
  const accent = { fillStyle: themed('accent'), globalAlpha: 0.3 };
  Object.assign(pen, accent, { globalCompositeOperation: 'source-in' });
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  const page = { fillStyle: themed('page'), globalAlpha: 1 };
  Object.assign(pen, page, { globalCompositeOperation: 'destination-over' });
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.restore();
  pen.strokeStyle = themed('accent');
  pen.strokeRect(24, 24, WIDTH - 48, HEIGHT - 48);
}

/** As many as fit, the gravest for choice. */
function drawScars(pen: Pen, scars: Scar[]): void {
  const storyFont = '400 30px Barlow';
  pen.font = storyFont;
  const linesOf = (scar: Scar): string[] => wrapped(pen, storyOf(scar));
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

function wrapped(pen: Pen, text: string): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && pen.measureText(longer).width <= LIST.width)
      lines.splice(-1, 1, longer);
    else lines.push(word);
  }
  return lines;
}
