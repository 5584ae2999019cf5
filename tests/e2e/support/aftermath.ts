import { expect, type Page } from '@playwright/test';
import type { Entry } from '../../../src/log/entry';
import { enterRolls, tap, typeDigits } from './sheet';

export async function openTab(page: Page, name: string) {
  await page.getByRole('navigation').getByRole('link', { name }).click();
}

export async function openFromMenu(page: Page, name: string) {
  await tap(page, 'Menu');
  await page.getByRole('dialog').getByRole('link', { name, exact: true }).click();
}

/** Makes the sample character of any system, and opens their sheet. */
export async function openSampleOf(page: Page, system: string) {
  await page.goto('./#/new');
  await page.getByLabel('Rules', { exact: true }).selectOption(system);
  await tap(page, /^Use a sample/);
  await expect(page).toHaveURL(new RegExp(`sheet:${system}:`));
}

/** A Rending hit on a Lethal sheet, with typed dice. Evan's torso stops 4 of it. */
export async function cut(page: Page, location: RegExp, damage: number, ...rolls: number[]) {
  await tap(page, location, 'Rending');
  await typeDigits(page, damage);
  await tap(page, rolls.length > 0 ? 'Use my dice' : 'Apply');
  await enterRolls(page, ...rolls);
  await tap(page, 'Done');
}

/** Writes rows as another device or version would have left them, and starts the app again. */
export async function restartWith(page: Page, table: 'entries' | 'settings', rows: object[]) {
  await page.evaluate(
    async ([name, added]) => {
      const opening = indexedDB.open('fleshwound');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const writing = opening.result.transaction([name, 'snapshots'], 'readwrite');
      for (const row of added) writing.objectStore(name).put(row);
      const snapshots = writing.objectStore('snapshots').getAll();
      // A head from another build is folded afresh.
      snapshots.onsuccess = () => {
        for (const head of snapshots.result)
          writing.objectStore('snapshots').put({ ...head, build: '' });
      };
      await new Promise((resolve) => (writing.oncomplete = resolve));
      opening.result.close();
    },
    [table, rows] as const,
  );
  await page.reload();
}

export function lastEntry(page: Page): Promise<Entry> {
  return page.evaluate(async () => {
    const opening = indexedDB.open('fleshwound');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const reading = opening.result.transaction('entries').objectStore('entries').getAll();
    await new Promise((resolve) => (reading.onsuccess = resolve));
    opening.result.close();
    return reading.result.at(-1);
  });
}
