// Chromium's fake camera loops over a y4m file, reading it as it goes. The file keeps its length
// and is overwritten in place, so a camera that is already running sees whatever is held up next.
import { existsSync, writeFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { FRAMES_PER_SECOND } from '../../../src/sync/codes/frames';

const FILM = { width: 640, height: 480, frames: 60 };

export function cameraFlags(file: string) {
  return ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${file}`];
}

/** Each picture is one grey byte for each pixel. With none, the camera sees a blank wall. */
export function writeFilm(file: string, pictures: Uint8Array[]) {
  const pixels = FILM.width * FILM.height;
  const [wall, noColour] = [Buffer.alloc(pixels, 90), Buffer.alloc(pixels / 2, 128)];
  const header = `YUV4MPEG2 W${FILM.width} H${FILM.height} F${FRAMES_PER_SECOND}:1 Ip A1:1 C420jpeg\n`;
  const frames = Array.from({ length: FILM.frames }, (_, index) => [
    Buffer.from('FRAME\n'),
    pictures[index % pictures.length] ?? wall,
    noColour,
  ]);
  const film = Buffer.concat([Buffer.from(header), ...frames.flat()]);
  writeFileSync(file, film, { flag: existsSync(file) ? 'r+' : 'w' });
}

/** Photographs a code frame by frame as the app draws it, or a still picture: tilted, a little blurred, and dull. */
export async function photograph(code: Locator) {
  const shots = await code.evaluate(
    async (canvas: HTMLCanvasElement, { width, height, frames }) => {
      const pieces = Number(canvas.dataset.pieces ?? 1);
      const wanted = pieces === 1 ? 1 : Math.min(frames, pieces * 2 + 6);
      const seen = new Map<string, ImageBitmap>();
      while (seen.size < wanted) {
        seen.set(canvas.toDataURL?.() ?? '', await createImageBitmap(canvas));
        await new Promise((resolve) => setTimeout(resolve, 40));
      }

      const lens = new OffscreenCanvas(width, height).getContext('2d', {
        willReadFrequently: true,
      })!;
      lens.fillRect(0, 0, width, height);
      lens.translate(width / 2, height / 2);
      lens.rotate(0.1);
      lens.imageSmoothingEnabled = false;
      lens.filter = 'blur(0.8px) contrast(0.7)';
      return [...seen.values()].map((frame) => {
        lens.drawImage(frame, -200, -200, 400, 400);
        const { data } = lens.getImageData(0, 0, width, height);
        const grey = new Uint8Array(width * height).map((_, index) => data[index * 4]!);
        return (grey as unknown as { toBase64(): string }).toBase64();
      });
    },
    FILM,
  );
  return shots.map((shot) => Buffer.from(shot, 'base64'));
}
