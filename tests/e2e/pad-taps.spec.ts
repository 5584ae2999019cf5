// Random taps on the real pad. What is on the screen just before Apply must be what is stored.
import type { Locator, Page } from '@playwright/test';
import type { Data, Field } from '../../src/engine/fields';
import { seededDie } from '../../src/engine/seeded';
import { loadSystem, registry } from '../../src/systems/registry';
import { describeInput } from '../../src/widgets/pad/inputs';
import { expect, TABLET, test } from './support';
import { tap, typeOnPad } from './support/sheet';

test.use(TABLET);

const TAPS = 18;
const LEAVES_THE_PAD =
  /^(Close|Use my dice|Roll and apply|Apply|Next|Save attack|Full sheet|Less|Erase|Minus|Add a hit|Remove|Dodge|Parry|A fall|d\d+\+)/;

/** Taps chips, rows and small numbers at random. */
async function tapAtRandom(pad: Locator, seed: number) {
  const die = seededDie(seed);
  const more = pad.getByRole('button', { name: 'More', exact: true });
  await more.evaluateAll((buttons: HTMLElement[]) => buttons[0]?.click());
  for (let count = 0; count < TAPS; count++) {
    // Found and tapped in one task, since the pad may add a button between two.
    const name = await pad.locator('button:not([aria-haspopup])').evaluateAll(
      (buttons: HTMLElement[], [leaves, roll]) => {
        const nameOf = (button: HTMLElement) => button.ariaLabel ?? button.textContent;
        const open = buttons.filter(
          (each) =>
            each.checkVisibility() && !leaves.test(nameOf(each)) && !/^\d$/.test(nameOf(each)),
        );
        const picked = open[roll % open.length]!;
        const before = nameOf(picked);
        picked.click();
        return before;
      },
      [LEAVES_THE_PAD, die(1000)] as const,
    );
    if (/\d$|–$/.test(name)) await pad.page().keyboard.type(`${die(2)}`);
  }
}

/** The buttons on the pad, each marked if it is pressed. */
function readPad(pad: Locator) {
  return pad
    .getByRole('button')
    .evaluateAll((buttons) =>
      buttons.map((each) => `${each.ariaPressed === 'true' ? '*' : ''}${each.textContent}`),
    );
}

function expectShown(shown: string[], field: Field, value: unknown) {
  const faces = shown.map((face) => face.replace('*', ''));
  if (field.kind === 'choice') expect(shown).toContain(`*${field.options[value as string]}`);
  else if (field.kind === 'flag' || field.kind === 'optional')
    expect(shown).toContain(`${value === false || value === null ? '' : '*'}${field.label}`);
  else if (field.kind === 'integer' || field.kind === 'amount') {
    const words = field.kind === 'integer' ? field.words : undefined;
    expect(faces).toContain(`${field.label} ${words?.[value as number] ?? (value as number)}`);
  }
}

/** Each log's are in their order. */
function storedEntries(page: Page) {
  return page.evaluate(async () => {
    const answer = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) =>
        request.addEventListener('success', () => resolve(request.result)),
      );
    const database = await answer(indexedDB.open('fleshwound'));
    return answer(database.transaction('entries').objectStore('entries').getAll());
  });
}

/** Applies the pad, answers any choice, and gives the inputs of the hits that were just stored. */
async function apply(page: Page) {
  const dialog = page.getByRole('dialog');
  const earlier = new Set((await storedEntries(page)).map(({ id }) => id));
  await tap(page, /^(Roll and apply|Apply|Next)$/);
  await expect(async () => {
    const choices = dialog.locator('button.flex-col.min-h-13');
    await choices.evaluateAll((buttons: HTMLElement[]) => buttons[0]?.click());
    await expect(dialog.getByRole('button', { name: 'Done' })).toBeVisible({ timeout: 500 });
  }).toPass();
  const entries = await storedEntries(page);
  return entries
    .filter(({ id, cause }) => !earlier.has(id) && cause?.action === 'hit')
    .map(({ cause }) => cause.input as Data);
}

for (const [seed, systemId] of Object.keys(registry).entries()) {
  test(`the ${systemId} pad applies what it shows`, { tag: '@long' }, async ({ page }) => {
    const system = await loadSystem(systemId);
    const shape = system.actions.hit.input;
    const { name } = system.samples[3]!;
    const pad = page.getByRole('dialog');
    await page.goto('./#/new-party');
    await page.getByLabel('Rules').selectOption(systemId);
    await tap(page, 'Use a sample party', `Hit ${name}`);

    await test.step('in a burst on the board', async () => {
      await typeOnPad(page, 1);
      await tap(page, 'Add a hit');
      await tapAtRandom(pad, seed);
      const rows = await pad.getByRole('button', { name: /^Hit \d/ }).allTextContents();
      const places = await pad
        .getByRole('combobox')
        .evaluateAll((lists: HTMLSelectElement[]) => lists.map(({ value }) => value));
      const inputs = await apply(page);
      // A first hit that kills leaves nobody for the second.
      const landed = (await pad.innerText()).match(/2 hits|Hit again/) ? 2 : inputs.length;
      expect(
        inputs.map((input, index) => `Hit ${index + 1} ${describeInput(shape, input)}`),
      ).toEqual(rows.slice(0, landed));
      expect(inputs.flatMap(({ location }) => location ?? [])).toEqual(places.slice(0, landed));
      await tap(page, 'Take back');
    });

    await test.step('on the sheet', async () => {
      await page.getByRole('article', { name }).getByRole('link').first().click();
      await tap(page, /^(Roll location|Take a hit)$/);
      await typeOnPad(page, 1);
      await tapAtRandom(pad, seed + 10);
      const shown = await readPad(pad);
      const [input] = await apply(page);
      for (const [key, field] of Object.entries(shape.fields)) {
        if (!field.hidden) expectShown(shown, field, input![key]);
      }
    });
  });
}
