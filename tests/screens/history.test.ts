import { describe, expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import type { Data } from '../../src/engine/fields';
import { changesInWords } from '../../src/log/describe';
import { answeredIn, keptAnswers } from '../../src/store/queries/kept-dice';
import { system } from '../../src/systems/lethal';

const sheetOf = (values: Data) => coerce(system.sheet, values);

test('a change is told in the labels of the form, with no bookkeeping', () => {
  const arm = { id: 'a', kind: 'arm', location: 'leftArm' };
  const before = sheetOf({ maimings: [arm, { id: 'b', kind: 'hip', location: 'leftLeg' }] });
  const after = sheetOf({
    armour: { head: { I: 4 } },
    jaded: true,
    stance: 'prone',
    reeling: true,
    maimings: [{ ...arm, replaced: true }],
  });
  expect(changesInWords(system.sheet, before, after)).toEqual([
    { label: 'Armour · Head · Impact', value: '0 → 4' },
    { label: 'Jaded', value: 'No → Yes' },
    { label: 'Stance', value: 'Standing → Prone' },
    { label: 'Lasting injuries 1 · Replacement fitted', value: 'No → Yes' },
    { label: expect.stringMatching(/^Lasting injuries · .*hip.*, Left leg$/i), value: 'Removed' },
  ]);
});

describe('a corrected event', () => {
  const situation = {
    shape: system.sheet,
    sheet: sheetOf({ T: 34 }),
    options: system.options.initial,
    inFight: true,
  };
  const hit = (damage: string) => ({
    system,
    actionId: 'hit',
    action: system.actions.hit,
    situation,
    input: { location: 'torso', damage },
  });
  const answers = { damage: 4, resist: 80 };
  const played = answeredIn(hit('1d10+1'), answers);

  test('keeps every die where only the bonus or their number changed', () => {
    expect(played.map(({ key }) => key)).toEqual(['damage', 'resist']);
    expect(keptAnswers(played, answers, hit('2d10+3'))).toEqual(answers);
  });

  test('asks again where it is now another die', () => {
    expect(keptAnswers(played, answers, hit('1d5+1'))).toEqual({ resist: 80 });
  });
});
