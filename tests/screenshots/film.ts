// An animated picture of several devices side by side, with a caption under each frame.
import { expect, type Page } from '@playwright/test';
import UPNG from 'upng-js';
import { TOAST } from '../e2e/support/toast';

const SIZE = { width: 1220, height: 650 };
const FRAME_MS = 3000;
const COLOURS = 256;

export class Film {
  #frames: ArrayBuffer[] = [];

  constructor(
    private readonly stage: Page,
    private readonly devices: Page[],
  ) {}

  async shoot(caption: string) {
    const images = [];
    for (const device of this.devices) {
      await device.mouse.move(0, 0);
      // A passing message would cover what the frame is about.
      await expect(device.locator(TOAST)).toHaveCount(0, { timeout: 20_000 });
      const shot = (await device.screenshot()).toString('base64');
      images.push(
        `<img style="height:570px;border:2px solid #555;border-radius:16px" src="data:image/png;base64,${shot}">`,
      );
    }
    await this.stage.setViewportSize(SIZE);
    await this.stage.setContent(`
      <body style="margin:0;padding:12px 0;background:#222;color:#fff;font:600 22px sans-serif;text-align:center">
        <div style="display:flex;justify-content:center;gap:16px">${images.join('')}</div>
        <p style="margin:16px 0 0">${caption}</p>`);
    const png = Uint8Array.from(await this.stage.screenshot());
    this.#frames.push(UPNG.toRGBA8(UPNG.decode(png.buffer))[0]);
  }

  asAnimatedPng() {
    const delays = this.#frames.map(() => FRAME_MS);
    return new Uint8Array(UPNG.encode(this.#frames, SIZE.width, SIZE.height, COLOURS, delays));
  }
}
