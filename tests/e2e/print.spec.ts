import type { Page } from '@playwright/test';
import { registry } from '../../src/systems/registry';
import { expect, openSample, PHONE, test } from './support';
import { expectAccessible } from './support/access';
import { cut, openFromMenu, openSampleOf, openTab } from './support/aftermath';
import { makeOld } from './support/old-browser';
import { tap } from './support/sheet';

const preview = (page: Page) => page.getByRole('region', { name: 'Preview' });
const box = (page: Page, hasText: RegExp) => preview(page).locator('.paper-box', { hasText });

for (const system of Object.keys(registry)) {
  test(`${system}: each sheet is one page, on Letter and on A4`, async ({ page }, info) => {
    await openSampleOf(page, system);
    await openFromMenu(page, 'Print');
    for (const sheet of ['Character sheet', 'Blank sheet', 'Effects sheet']) {
      await tap(page, sheet);
      await expect(page.getByText('One page, on Letter or A4')).toBeVisible();
      for (const format of ['Letter', 'A4']) {
        const pdf = await page.pdf({ format, path: info.outputPath(`${sheet} ${format}.pdf`) });
        const pages = pdf.toString('latin1').match(/\/Type \/Page\b/g);
        expect(pages, `${sheet} on ${format}`).toHaveLength(1);
      }
    }
  });
}

test('on the oldest browsers too, paper is black on white with nothing around it', async ({
  newDevice,
}) => {
  const page = await newDevice({ ...PHONE, serviceWorkers: 'block' });
  await makeOld(page.context());
  await openSample(page);
  await cut(page, /^Torso/, 14, 99);
  await openFromMenu(page, 'Print');
  await expect(preview(page)).toContainText('Serious injury');
  await expectAccessible(page);

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button')).toHaveCount(0);
  const { inks, grounds } = await page.evaluate(() => {
    const colours = (selector: string, property: 'color' | 'backgroundColor') => [
      ...new Set(
        [...document.querySelectorAll(selector)].map((each) => getComputedStyle(each)[property]),
      ),
    ];
    return {
      inks: colours('.paper *', 'color'),
      grounds: colours(':has(.paper), .paper, .paper *', 'backgroundColor'),
    };
  });
  expect({ inks, grounds }).toEqual({ inks: ['rgb(0, 0, 0)'], grounds: ['rgba(0, 0, 0, 0)'] });
});

test('a blank sheet keeps the rules and nothing of the character', async ({ page }) => {
  await openSample(page);
  await openFromMenu(page, 'Print');
  await expect(preview(page)).toContainText('Damage bands at TB 3');
  await tap(page, 'Blank sheet');
  await expect(preview(page)).toContainText('Damage bands at TB ____');
  await expect(preview(page).getByRole('row', { name: /^Serious 3 days/ })).toBeVisible();
  await expect(preview(page)).not.toContainText(/Evan|34/);
  await expect(box(page, /^(Fatigue|Bleeding)/)).toHaveText(['Fatigue', 'Bleeding']);
});

test('a sheet splits Fatigue by its cause, and names the house rules that differ', async ({
  page,
}) => {
  await openSample(page);
  await cut(page, /^Groin/, 17, 99);
  await tap(page, 'End my turn', 'End round');
  await openFromMenu(page, 'Rules and house rules');
  await page.getByLabel('Armour wears down').uncheck();
  await page.getByRole('link', { name: 'Back' }).click();
  await openFromMenu(page, 'Print');
  await expect(box(page, /^(Blood loss|Burns)/)).toHaveText([/^Blood loss [1-9]/, 'Burns']);
  await expect(preview(page).getByText('House rules.').locator('..')).toHaveText(
    'House rules. Armour wears down: No.',
  );
});

test('a scar tells its story, and the medical record is saved or shared as a picture', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async (data) => void (document.body.dataset.shared = data?.files?.[0]?.type);
  });
  await openSample(page);
  await cut(page, /^Torso/, 14, 99);
  await openTab(page, 'Log');
  const story = 'Serious injury Torso, rending, day 1.';
  await expect(page.getByRole('list', { name: 'Scars' })).toHaveText(story);
  await page.getByRole('link', { name: 'Medical record' }).click();
  await expect(preview(page)).toContainText(story);

  const download = page.waitForEvent('download');
  await tap(page, 'Share as a picture', 'Save the picture');
  expect((await download).suggestedFilename()).toBe('Evan medical record.png');
  await tap(page, 'Share');
  await expect(page.locator('body')).toHaveAttribute('data-shared', 'image/png');
  // The middle of the figure's chest has the colour of a Serious injury.
  const chest = await page
    .getByRole('img', { name: 'Evan’s medical record' })
    .evaluate((canvas: HTMLCanvasElement) => [
      ...canvas.getContext('2d')!.getImageData(514, 460, 1, 1).data,
    ]);
  expect(chest).toEqual([0xf5, 0x84, 0x26, 255]);
  await expectAccessible(page);
});
