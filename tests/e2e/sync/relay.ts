// A table that plays through the built `fleshwound` command.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import decodeQR from 'qr/decode.js';
import { startCommand } from '../../support/command';
import { test as base, expect } from '../support';
import { enterRolls, expectStatus, tap } from '../support/sheet';

/** Loopback under another name is not a secure context, just like a laptop on the table's Wi-Fi. */
export const LAPTOP = 'laptop.test';

interface Relay {
  port: number;
  /** Every file that it keeps, as text and decoded. */
  disk(): string;
  kill(): Promise<void>;
  /** Stops it with its sockets left open, or lets it go on. */
  hang(isHung: boolean): void;
  start(): Promise<void>;
}

export const test = base.extend<{ relay: Relay }>({
  relay: async ({}, provide) => {
    const data = mkdtempSync(join(tmpdir(), 'fleshwound-'));
    let command = await startCommand(data);
    await provide({
      port: command.port,
      disk: () =>
        readdirSync(data)
          .flatMap((file) => readFileSync(join(data, file), 'latin1').split('\n'))
          .map((line) => line + Buffer.from(line, 'base64').toString('latin1'))
          .join('\n'),
      kill: () => command.kill(),
      hang: (isHung) => process.kill(command.pid, isHung ? 'SIGSTOP' : 'SIGCONT'),
      async start() {
        command = await startCommand(data, command.port);
      },
    });
    await command.kill();
    rmSync(data, { recursive: true });
  },
});

export async function makeParty(gm: Page, url: string) {
  await gm.goto(url);
  await gm.getByRole('link', { name: 'New party' }).click();
  await gm.getByLabel('Name').fill('The Sump Job');
  await tap(gm, 'Create party');
  await gm.getByRole('link', { name: 'Invite the phones' }).click();
}

/** Reads the code as a phone's camera would. */
export async function scanInvitation(gm: Page) {
  await expect(gm.getByText(/^Connected to/)).toBeVisible();
  const picture = await gm.getByRole('img', { name: /^Invitation/ }).evaluate(async (image) => {
    await (image as HTMLImageElement).decode();
    const context = new OffscreenCanvas(360, 360).getContext('2d')!;
    context.drawImage(image as HTMLImageElement, 0, 0, 360, 360);
    return [...context.getImageData(0, 0, 360, 360).data];
  });
  return decodeQR({ width: 360, height: 360, data: Uint8Array.from(picture) });
}

export async function joinAs(phone: Page, invitation: string, name: string) {
  await phone.goto(invitation);
  await tap(phone, 'New character');
  await phone.getByLabel('Name').fill(name);
  await phone.getByLabel(/^Toughness$/).fill('34');
  await tap(phone, 'Create character');
  await expectStatus(phone, 'Uninjured');
}

/** A failed Resist roll, so that the injury stands. */
export async function takeHit(phone: Page) {
  await tap(phone, /^Torso/, '5', 'Use my dice');
  await enterRolls(phone, 90);
  await tap(phone, 'Done');
}

export const card = (gm: Page, name: string) => gm.getByRole('article', { name });
export const injury = (gm: Page, name: string) => card(gm, name).locator('[aria-current]');
