import { expect, openSample, PHONE, TABLET, test } from './support';
import { tap } from './support/sheet';
import { coveredByToast } from './support/toast';

for (const { viewport } of [PHONE, TABLET, { viewport: { width: 320, height: 640 } }]) {
  test(`at ${viewport.width} px, a message is in view and covers no button, on a sheet or a page`, async ({
    page,
  }) => {
    async function expectClear(text: string) {
      await expect(page.getByRole('status').getByText(text)).toBeInViewport({ ratio: 1 });
      expect(await coveredByToast(page)).toEqual([]);
    }
    await page.setViewportSize(viewport);
    await openSample(page);
    await tap(page, 'Add condition to Evan', /^Stunned/);
    await expectClear('Stunned');

    await tap(page, 'Menu');
    await page.getByRole('link', { name: 'Rules and house rules' }).click();
    await page.getByRole('checkbox').last().click();
    await expectClear('Saved.');

    await page.getByRole('link', { name: 'Back', exact: true }).click();
    await tap(page, 'Menu', 'Delete');
    await expectClear('Deleted Evan');
  });
}
