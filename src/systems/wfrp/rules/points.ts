/** Fate, Fortune, Resilience, Resolve and Advantage. Fortune's rerolls are with the tests. */
import { choice, group, integer, noInput, text } from '../../../engine/fields';
import { activeTraits, nameOf } from '../../../engine/traits';
import { signed } from '../../../engine/words';
import { conditionName } from '../data/terms';
import { defineAction, type Play, type Sheet } from '../sheet';
import {
  fortuneLeft,
  isAwake,
  isBleedingOut,
  isProne,
  resolveLeft,
  stacksInForce,
} from './character';
import { closeCriticals } from './criticals';
import { isHindrance } from './modifiers';
import { addStacks } from './stacks';
import { checkBleedingOut, restoreWounds, setFate, wakeUp } from './wounds';

const MOST_POINTS = 99;

export const POOL_NAMES = {
  advantage: 'Advantage',
  fortune: 'Fortune',
  fate: 'Fate',
  resolve: 'Resolve',
  resilience: 'Resilience',
};
export type Pool = keyof typeof POOL_NAMES;

export function pointsIn(sheet: Sheet, pool: Pool): { left: number; most?: number } {
  if (pool === 'fortune') return { left: fortuneLeft(sheet), most: sheet.fate };
  if (pool === 'resolve') return { left: resolveLeft(sheet), most: sheet.resilience };
  return { left: sheet[pool] };
}

function setPoints(sheet: Sheet, pool: Pool, left: number): void {
  if (pool === 'fortune') sheet.fortuneSpent = sheet.fate - left;
  else if (pool === 'resolve') sheet.resolveSpent = sheet.resilience - left;
  else if (pool === 'fate') setFate(sheet, left);
  else if (pool === 'resilience') setResilience(sheet, left);
  else sheet.advantage = left;
}

/** The Resolve that is left stays as it is, as far as the new Resilience allows. */
function setResilience(sheet: Sheet, resilience: number): void {
  Object.assign(sheet, { resilience, resolveSpent: Math.max(0, resilience - resolveLeft(sheet)) });
}

export const changePoints = defineAction({
  label: 'Gain or spend points',
  input: group('Points', {
    points: integer('Points', { initial: 1, min: -MOST_POINTS, max: MOST_POINTS }),
    pool: choice('Of', POOL_NAMES),
  }),
  title: ({ pool, points }) => `${POOL_NAMES[pool]} ${signed(points)}`,
  procedure({ sheet }, { pool, points }) {
    const { left, most = MOST_POINTS } = pointsIn(sheet, pool);
    if (left + points < 0)
      return { id: 'tooFew', label: `Only ${left} to spend`, succeeded: false };
    if (pool === 'advantage' && points > 0) sheet.gainedAdvantage = true;
    setPoints(sheet, pool, Math.min(most, left + points));
    return { id: 'changed', label: `${POOL_NAMES[pool]} ${left} → ${pointsIn(sheet, pool).left}` };
  },
});

export const newGameNight = defineAction({
  label: 'New game night',
  hint: 'Refills Fortune.',
  input: noInput,
  applies: (sheet) => sheet.fortuneSpent > 0,
  procedure(play) {
    const { sheet } = play;
    play.gain(`Fortune ${fortuneLeft(sheet)} → ${sheet.fate}`, 0);
    sheet.fortuneSpent = 0;
    return { id: 'refilled', label: 'Refilled', severity: 0 };
  },
});

/** A condition that a point of Resolve can remove, or take a stack from. */
interface Removable {
  /** One that the table has named goes by that name. */
  id: string;
  name: string;
  remove(play: Play): void;
}

export function removableByResolve(sheet: Sheet): Removable[] {
  const canRise = isProne(sheet) && isAwake(sheet);
  const canComeRound = sheet.unconscious && !isBleedingOut(sheet);
  return [
    ...stacksInForce(sheet).map(({ id }) => ({
      id,
      name: conditionName(id),
      remove: (play: Play) => void addStacks(play, id, -1),
    })),
    ...(canRise ? [{ id: 'prone', name: 'Prone', remove: rise }] : []),
    ...(canComeRound ? [{ id: 'unconscious', name: 'Unconscious', remove: wakeUp }] : []),
    ...activeTraits(sheet)
      .filter(isHindrance)
      .map((trait) => ({
        id: nameOf(trait),
        name: nameOf(trait),
        remove(play: Play) {
          play.sheet.traits = play.sheet.traits.filter(({ id }) => id !== trait.id);
        },
      })),
  ];
}

function removableAs(sheet: Sheet, id: string): Removable | undefined {
  return removableByResolve(sheet).find((each) => each.id === id);
}

function rise(play: Play): void {
  restoreWounds(play, 1, 'Rising by Resolve restores a Wound');
  play.sheet.prone = false;
}

export function canIgnorePain(sheet: Sheet): boolean {
  const isHindered = sheet.criticals.some(
    (each) => each.penalty > 0 && (each.permanent || !each.healed),
  );
  return isHindered && !sheet.ignoresPain;
}

function payResolve(play: Play): void {
  play.sheet.resolveSpent += 1;
  play.gain(`Resolve ${resolveLeft(play.sheet) + 1} → ${resolveLeft(play.sheet)}`);
}

export const shakeOff = defineAction({
  label: 'Remove a condition with Resolve',
  input: group('Condition', { id: text('Condition', { hidden: true }) }),
  title: ({ id }, sheet) => `Resolve against ${removableAs(sheet, id)?.name ?? 'a condition'}`,
  applies: (sheet) => resolveLeft(sheet) > 0 && removableByResolve(sheet).length > 0,
  procedure(play, { id }) {
    const condition = removableAs(play.sheet, id);
    if (!condition) return { id: 'nothingToRemove', label: 'Nothing to remove' };
    payResolve(play);
    checkBleedingOut(play);
    condition.remove(play);
    closeCriticals(play);
    return { id: 'shakenOff', label: 'Shaken off', severity: 0, succeeded: true };
  },
});

export const ignorePain = defineAction({
  label: 'Ignore Critical Wounds with Resolve',
  input: noInput,
  applies: (sheet) => resolveLeft(sheet) > 0 && canIgnorePain(sheet),
  procedure(play) {
    payResolve(play);
    play.sheet.ignoresPain = true;
    return {
      id: 'noPenaltyFromThemThisRound',
      label: 'No penalty from them this round',
      severity: 0,
      succeeded: true,
    };
  },
});
