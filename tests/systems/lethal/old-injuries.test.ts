import { expect, test } from 'vitest';
import { coerce } from '../../../src/engine/coerce';
import { system } from '../../../src/systems/lethal';

test.each([
  ['Stunned · 2 turns, Bleeding +1, Fatigue +2, S −2 · T −2, Kneeling', 'S −2 · T −2'],
  ['Fingers lost, Dazed · 1 turn, Drops what is held · 3 m', 'Fingers lost'],
  ['Stunned · 1 turn, Prone, Physical Corruption +3', 'No lasting effect'],
])('an injury that 0.2.0 stored with “%s” shows only what lasts', (effects, shown) => {
  const injuries = [{ id: 'a', location: 'torso', type: 'I', box: 3, effects }];
  const sheet: any = coerce(system.sheet, { boxes: { 3: 9 }, injuries });
  const status = system.status(sheet, system.options.initial);
  expect(status.injuries).toMatchObject([{ effects: shown }]);
  expect(JSON.stringify(status)).not.toMatch(/(Stunned|Dazed) · /);
});
