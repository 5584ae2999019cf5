import { incapacitatedBy } from '../../shared/incapacity';
import { sum } from '../../../engine/numbers';
import { TERRIBLE } from '../data/ladder';
import { LEVELS, SCRATCHES_TO_A_POINT, WOUNDS, isGrave, type Level } from '../data/wounds';
import type { Sheet, Wound } from '../sheet';

export function woundsAt(sheet: Sheet, level: Level): Wound[] {
  return sheet.wounds.filter((wound) => wound.level === level);
}

export function worstFirst(wounds: Wound[]): Wound[] {
  return wounds.toSorted((one, other) => WOUNDS[other.level].severity - WOUNDS[one.level].severity);
}

export function worstLevel(sheet: Sheet): Level | undefined {
  return worstFirst(sheet.wounds)[0]?.level;
}

export function woundPoints(sheet: Sheet): number {
  const fromScratches = Math.floor(woundsAt(sheet, 'scratch').length / SCRATCHES_TO_A_POINT);
  return sum(sheet.wounds.map(({ level }) => WOUNDS[level].points)) + fromScratches;
}

export function consciousnessDifficulty(points: number): number {
  return TERRIBLE + points - 1;
}

export function isBleeding({ level, bound, treated }: Wound): boolean {
  return isGrave(level) && !bound && !treated;
}

export function isFightingOn(sheet: Sheet): boolean {
  return sheet.dying && sheet.lastAct === 'fight';
}

/** Those who fight on or speak their last have given up that chance. */
export function canBeSaved(sheet: Sheet): boolean {
  return sheet.dying && sheet.lastAct !== 'fight' && sheet.lastAct !== 'speak';
}

export function isTakenOut(sheet: Sheet): boolean {
  if (sheet.outAt === 'never') return false;
  const outAt = LEVELS.indexOf(sheet.outAt);
  const isHurtEnough = sheet.wounds.some(({ level }) => LEVELS.indexOf(level) >= outAt);
  return isHurtEnough || sheet.unconscious || sheet.dying;
}

export function isAwake(sheet: Sheet): boolean {
  return !sheet.dead && !sheet.unconscious && !isTakenOut(sheet);
}

export function canAct(sheet: Sheet): boolean {
  return isAwake(sheet) && (!sheet.dying || isFightingOn(sheet)) && !incapacitatedBy(sheet);
}

export function mustTestConsciousness(sheet: Sheet): boolean {
  const hasOpenWound = sheet.wounds.some(({ treated }) => !treated);
  return isAwake(sheet) && !sheet.dying && hasOpenWound && woundPoints(sheet) > 0 && !sheet.steeled;
}
