import type { Page } from '@playwright/test';

export const TOAST = 'div[role=status].pointer-events-none > div';

/** The controls that can be seen, and that the passing message lies over. */
export function coveredByToast(page: Page) {
  return page
    .getByRole('status')
    .filter({ hasText: /./ })
    .evaluate((status) => {
      const { left, right, top, bottom } = status.firstElementChild!.getBoundingClientRect();
      const points = [left + 2, (left + right) / 2, right - 2].flatMap((x) => [
        [x, top + 2],
        [x, bottom - 2],
      ]);
      return points.flatMap(
        ([x, y]) =>
          document
            .elementsFromPoint(x, y)
            .find((each) => !status.contains(each))
            ?.closest('button, a, label')?.outerHTML ?? [],
      );
    });
}
