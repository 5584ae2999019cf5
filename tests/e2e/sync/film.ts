// Chromium's fake camera plays a y4m file, and opens it afresh each time a page asks for the camera.
import { renameSync, writeFileSync } from 'node:fs';

export const FILM = { width: 640, height: 480 };

export function cameraFlags(file: string) {
  return ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${file}`];
}

/** Each picture is one grey byte for each pixel. With none, the camera sees a blank wall. */
export function writeFilm(file: string, pictures: Uint8Array[], framesPerSecond: number) {
  const pixels = FILM.width * FILM.height;
  const noColour = Buffer.alloc(pixels / 2, 128);
  const frames = pictures.length > 0 ? pictures : [Buffer.alloc(pixels, 90)];
  const header = `YUV4MPEG2 W${FILM.width} H${FILM.height} F${framesPerSecond}:1 Ip A1:1 C420jpeg\n`;
  const parts = frames.flatMap((picture) => [Buffer.from('FRAME\n'), picture, noColour]);
  // A camera that is running keeps the old file, and would crash if that were cut short.
  writeFileSync(`${file}.next`, Buffer.concat([Buffer.from(header), ...parts]));
  renameSync(`${file}.next`, file);
}
