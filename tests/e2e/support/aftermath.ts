import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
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

/** On a screen as tall as the page, since a row that has scrolled under a bar counts as too small. */
export async function expectAccessible(page: Page) {
  const screen = page.viewportSize()!;
  await page.setViewportSize({ ...screen, height: 3000 });
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
  await page.setViewportSize(screen);
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
}
