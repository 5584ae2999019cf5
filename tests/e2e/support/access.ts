import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** A theme changes only colours, so the second needs only the rules about those. */
const RULES_BY_THEME = { light: undefined, dark: ['color-contrast', 'link-in-text-block'] };

/** Every axe rule, in both themes. */
export async function expectAccessible(page: Page, screen = page.url()) {
  const size = page.viewportSize()!;
  // As tall as the page, since a target that has scrolled under a bar counts as too small.
  await page.setViewportSize({ ...size, height: 3000 });
  // Text that is still fading in has yet to reach its contrast.
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  for (const [theme, runOnly] of Object.entries(RULES_BY_THEME)) {
    await page.evaluate((chosen) => (document.documentElement.dataset.theme = chosen), theme);
    const axe = new AxeBuilder({ page }).options({ runOnly, resultTypes: ['violations'] });
    const { violations } = await axe.setLegacyMode().analyze();
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html.slice(0, 200)}`);
    expect.soft(found, `${screen}, ${theme}`).toEqual([]);
  }
  await page.setViewportSize(size);
}

/** Text that runs off the screen, out of its button, or under the edge of a box that cannot scroll. */
function clippedText(): string[] {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.documentElement;
  const clipped = root.scrollWidth > root.clientWidth ? ['The screen scrolls sideways'] : [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement!;
    if (!parent.checkVisibility() || parent.closest('.sr-only, svg, textarea, select')) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();

    for (let box: Element | null = parent; box && text.width > 0; box = box.parentElement) {
      const { overflowX } = getComputedStyle(box);
      if (box !== root && overflowX === 'auto') break;
      const isEdge = box === root || overflowX !== 'visible' || box.matches('button, a');
      const { left, right, bottom } = box.getBoundingClientRect();
      const isBelow =
        box !== root && overflowX === 'hidden' && text.bottom > bottom + text.height / 4;
      if (isEdge && (text.left < left - 1 || text.right > right + 1 || isBelow)) {
        clipped.push(walker.currentNode.textContent!);
        break;
      }
      if (box === root) break;
    }
  }
  return clipped;
}

/** At the page's own width, at 320 px, and with the browser's own text size doubled. */
export async function expectNothingClipped(page: Page, screen = page.url()) {
  const size = page.viewportSize()!;
  const browser = await page.context().newCDPSession(page);
  for (const [width, standard] of [
    [size.width, 16],
    [320, 16],
    [390, 32],
  ]) {
    await page.setViewportSize({ width, height: 844 });
    await browser.send('Page.setFontSizes', { fontSizes: { standard } });
    await expect(page.locator('html')).toHaveCSS('font-size', `${standard}px`);
    expect
      .soft(await page.evaluate(clippedText), `${screen}, ${width} px, ${standard} px text`)
      .toEqual([]);
  }
  await browser.send('Page.setFontSizes', { fontSizes: { standard: 16 } });
  await page.setViewportSize(size);
}
