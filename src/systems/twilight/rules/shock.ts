/** What the worst wounds bring: lost attributes, collapse and death. */
import { d10 } from '../../../engine/dice';
import { noInput } from '../../../engine/fields';
import { overruleAction } from '../../../engine/fight';
import { aside, rollOrWait, type Procedure } from '../../../engine/questions';
import { counted } from '../../../engine/words';
import { DEADLY, LOCATIONS, PHYSICAL, type Physical } from '../data/terms';
import { defineAction, type Play, type Sheet } from '../sheet';
import { isAwake, isDeadlyWounded, natural } from './character';
import { attempt, endurance } from './task';
import { baseOf, damagePastDeadly, deathMargin } from './tracks';

export function dieOfWounds(play: Play): boolean {
  const past = damagePastDeadly(play.sheet);
  const margin = deathMargin(play.sheet);
  if (past === 0) return false;

  play.sheet.dead = past > margin;
  const left = `${counted(margin + 1 - past, 'point')} from death`;
  play.note(`${past} past Deadly, against WILL + CON ${margin}`, play.sheet.dead ? 'Dead' : left);
  return play.sheet.dead;
}

export function* stayConscious(play: Play): Procedure {
  const { sheet } = play;
  sheet.owed.conscious = false;
  if (sheet.collapsed || sheet.outAt > 0) return;
  sheet.collapsed = !(yield* attempt(play, endurance(sheet, 'conscious', 'Stay conscious')));
  play.gain(sheet.collapsed ? 'Unconscious' : 'Conscious, but no actions', 5);
}

export const rollConscious = defineAction({
  label: 'Stay conscious',
  input: noInput,
  applies: (sheet, options) =>
    sheet.owed.conscious && isAwake(sheet, options) && isDeadlyWounded(sheet, options),
  *procedure(play) {
    yield* stayConscious(play);
    if (play.sheet.collapsed)
      return { id: 'unconscious', label: 'Unconscious', severity: 5, succeeded: false };
    return { id: 'staysConscious', label: 'Stays conscious', severity: 3, succeeded: true };
  },
});

export function* riskAttributes(play: Play): Procedure {
  for (const attribute of PHYSICAL) {
    play.sheet.owed[attribute] += 1;
    yield* riskAttribute(play, attribute);
  }
}

function* riskAttribute(play: Play, attribute: Physical): Procedure {
  const { sheet } = play;
  const value = natural(sheet, attribute);
  const rolled = yield* rollOrWait({
    name: 'attribute',
    label: `Keep ${attribute}`,
    detail: `Over ${value}, or lose a point for good`,
    dice: d10,
    grade: aside,
  });
  if (rolled === undefined) return;

  sheet.owed[attribute] -= 1;
  const isLost = rolled <= value && value > 1;
  play.note(`${attribute} ${value}: rolled ${rolled}`, isLost ? 'A point lost' : 'Kept');
  if (!isLost) return;
  sheet.lost[attribute] += 1;
  play.gain(`${attribute} −1 for good`, 4);
}

export function attributesOwed(sheet: Sheet): Physical[] {
  return PHYSICAL.filter((attribute) => sheet.owed[attribute] > 0);
}

export const rollAttributes = defineAction({
  label: 'Roll for lasting harm',
  input: noInput,
  applies: (sheet) => attributesOwed(sheet).length > 0,
  *procedure(play) {
    for (const attribute of attributesOwed(play.sheet)) yield* riskAttribute(play, attribute);
    return { id: 'attributesChecked', label: 'Attributes checked' };
  },
});

export const overrule = overruleAction(
  'They live, with no damage past Deadly. A wound that awaits surgery still bleeds.',
  (play: Play) => {
    const { sheet } = play;
    play.note('Damage past Deadly is taken off', damagePastDeadly(sheet));
    for (const location of LOCATIONS) {
      sheet.damage[location] = Math.min(sheet.damage[location], DEADLY * baseOf(sheet, location));
    }
    sheet.collapsed = isDeadlyWounded(sheet, play.options);
  },
);
