/** Gaining and losing conditions by id, whether the rules know them or the table made them up. */
import { clamp } from '../../../engine/numbers';
import type { Procedure } from '../../../engine/questions';
import { activeTraits } from '../../../engine/traits';
import { conditionCalled, conditionName, isSameCondition, type Condition } from '../data/terms';
import { loseAdvantage } from './advantage';
import type { Play } from '../sheet';
import { stacksOf } from './character';
import { enduranceTest } from './modifiers';
import { ownTest, type Attempt } from './tests';

export const MOST_STACKS = 99;
/** Losing the last stack of one of these gives a stack of Fatigued. */
const EXHAUSTING: Condition[] = ['bleeding', 'broken', 'poisoned'];

/** Takes stacks away where `change` is negative. Gives the number left. */
export function addStacks(play: Play, id: string, change: number): number {
  const { sheet } = play;
  const known = conditionCalled(id);
  const other = sheet.others.find((each) => isSameCondition(each.name, id));
  const before = other?.stacks ?? (known ? sheet.conditions[known] : 0);
  const after = clamp(before + change, 0, known === 'surprised' ? 1 : MOST_STACKS);
  if (after === before) return after;

  if (other) other.stacks = after;
  else if (known) sheet.conditions[known] = after;
  else sheet.others.push({ id: play.newId(), name: id, stacks: after });
  sheet.others = sheet.others.filter(({ stacks }) => stacks > 0);

  const shown = conditionName(other?.name ?? id);
  if (after > before) {
    const stacks = before > 0 ? `${before} → ${after}` : after;
    play.gain(known === 'surprised' ? shown : `${shown} ${stacks}`, 4);
    loseAdvantage(play);
  } else if (after > 0) {
    play.gain(`${shown} ${before} → ${after}`);
  } else {
    play.gain(`No longer ${shown}`, 0);
    if (known) afterLastStack(play, known);
  }
  return after;
}

function afterLastStack(play: Play, condition: Condition): void {
  const { sheet } = play;
  if (condition === 'blinded' || condition === 'deafened') sheet.fading[condition] = false;
  const tires =
    condition === 'stunned' ? stacksOf(sheet, 'fatigued') === 0 : EXHAUSTING.includes(condition);
  if (tires) addStacks(play, 'fatigued', 1);
}

export function endCondition(play: Play, condition: Condition): void {
  addStacks(play, condition, -MOST_STACKS);
}

/** Of so many stacks, those that a test removes. */
export function stacksRemoved({ passed, levels }: Attempt, stacks: number): number {
  return passed ? Math.min(stacks, 1 + levels) : 0;
}

/** Adds stacks, less any of Stunned that Iron Jaw avoids. Gives the number now held. */
export function* gainStacks(play: Play, id: string, stacks: number): Procedure<number> {
  const hasIronJaw = activeTraits(play.sheet).some(({ ironJaw }) => ironJaw);
  if (!hasIronJaw || conditionCalled(id) !== 'stunned') {
    return addStacks(play, id, stacks);
  }
  const attempt = yield* ownTest(play, {
    die: 'ironJaw',
    label: 'Endurance for Iron Jaw',
    modifiers: enduranceTest(play.sheet),
    matters: (tried) => stacksRemoved(tried, stacks),
    mostLevels: stacks - 1,
  });
  const avoided = stacksRemoved(attempt, stacks);
  if (avoided > 0) play.gain(`Iron Jaw avoids Stunned ${avoided}`, 0);
  return addStacks(play, id, stacks - avoided);
}
