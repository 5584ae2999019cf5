/** Drawing a picture to share, in the colours that the page has now. */

/** All that the style sheet sets on the figure's shapes. */
const PAINTS = ['fill', 'stroke', 'stroke-dasharray', 'opacity'];

export type Pen = CanvasRenderingContext2D;

interface Frame {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function themed(property: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${property}`).trim();
}

async function imageAt(address: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = address;
  await image.decode();
  return image;
}

export function emblemImage(): Promise<HTMLImageElement> {
  const probe = document.body.appendChild(document.createElement('div'));
  // A custom property keeps its address as written. Only a real property resolves it.
  probe.className = 'backdrop';
  const { webkitMaskImage } = getComputedStyle(probe, '::after');
  probe.remove();
  return imageAt(webkitMaskImage.replace(/^url\("?|"?\)$/g, ''));
}

/** An image cannot see the page's style sheet, so each shape takes its colours with it. */
export function bodyImage(drawn: SVGSVGElement): Promise<HTMLImageElement> {
  const copy = drawn.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll('path');
  drawn.querySelectorAll('path').forEach((path, index) => {
    const style = getComputedStyle(path);
    for (const paint of PAINTS) copies[index]?.setAttribute(paint, style.getPropertyValue(paint));
  });
  copy.setAttribute('width', '400');
  copy.setAttribute('height', '840');
  copy.setAttribute('stroke-width', '1');
  const source = new XMLSerializer().serializeToString(copy);
  return imageAt(`data:image/svg+xml,${encodeURIComponent(source)}`);
}

/** The emblem goes on first, so that it alone is tinted, and the page's colour then goes under it. */
export function drawGround(pen: Pen, emblem: HTMLImageElement, behind: Frame): void {
  const { width, height } = pen.canvas;
  const scale = Math.min(520 / emblem.width, behind.height / emblem.height);
  const [across, down] = [scale * emblem.width, scale * emblem.height];
  const [x, y] = [behind.x + (behind.width - across) / 2, behind.y + (behind.height - down) / 2];
  pen.save();
  pen.drawImage(emblem, x, y, across, down);
  const accent = { fillStyle: themed('accent'), globalAlpha: 0.3 };
  Object.assign(pen, accent, { globalCompositeOperation: 'source-in' });
  pen.fillRect(0, 0, width, height);
  const page = { fillStyle: themed('page'), globalAlpha: 1 };
  Object.assign(pen, page, { globalCompositeOperation: 'destination-over' });
  pen.fillRect(0, 0, width, height);
  pen.restore();
  pen.strokeStyle = themed('accent');
  pen.strokeRect(24, 24, width - 48, height - 48);
}

/** Breaks a text between words, in the pen's font. */
export function wrapped(pen: Pen, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && pen.measureText(longer).width <= width) lines.splice(-1, 1, longer);
    else lines.push(word);
  }
  return lines;
}
