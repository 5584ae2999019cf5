/** What wounds and stun leave the character able to do. */
import { incapacitatedBy } from '../../shared/incapacity';
import { range } from '../../../engine/numbers';
import {
  LOWERINGS,
  MOST_THREAT,
  MOVEMENTS,
  PAINKILLER_REACH,
  STUN_ROWS,
  WOUND_ROWS,
  type Row,
} from '../data/effects';
import { ATTRIBUTES, DEADLY, isPhysical, type Attribute, type Level } from '../data/terms';
import type { Options } from '../options';
import type { Sheet } from '../sheet';
import { stunLevel, woundLevel } from './tracks';

export type TaskKind = 'physical' | 'mental';

export function kindOf(attribute: string): TaskKind {
  return isPhysical(attribute) ? 'physical' : 'mental';
}

/** The wound level whose effects hold, after painkillers. */
export function feltLevel(sheet: Sheet, options: Options): Level {
  const level = woundLevel(sheet, options);
  return level > 0 && level <= PAINKILLER_REACH[sheet.painkiller] ? ((level - 1) as Level) : level;
}

export function effectLevel(sheet: Sheet, options: Options): Level {
  return Math.max(feltLevel(sheet, options), stunLevel(sheet, options)) as Level;
}

export function initiative(sheet: Sheet, options: Options): number {
  return 0 - effectLevel(sheet, options);
}

export function threat(sheet: Sheet, options: Options): number {
  return Math.min(MOST_THREAT, effectLevel(sheet, options));
}

function rowsInForce(sheet: Sheet, options: Options): Row[] {
  return [WOUND_ROWS[feltLevel(sheet, options)], STUN_ROWS[stunLevel(sheet, options)]];
}

export function movement(sheet: Sheet, options: Options): (typeof MOVEMENTS)[number] {
  const worst = Math.max(...rowsInForce(sheet, options).map((row) => row.movement));
  return MOVEMENTS[worst] ?? MOVEMENTS[0];
}

export interface Handicap {
  penalty: number;
  harder: number;
}

export function handicap(sheet: Sheet, options: Options, kind: TaskKind): Handicap {
  const worst = (effect: keyof Handicap): number =>
    Math.max(...rowsInForce(sheet, options).map((row) => row[kind]?.[effect] ?? 0));
  return { penalty: worst('penalty'), harder: worst('harder') };
}

/**
 * An attribute of this kind, as it counts in checks. The lower levels count too, since halving an
 * attribute of 1 would otherwise give back the point that Serious took.
 */
export function lowered(sheet: Sheet, options: Options, kind: TaskKind, value: number): number {
  const reached = [
    ...range(0, feltLevel(sheet, options)).map((level) => WOUND_ROWS[level as Level]),
    ...range(0, stunLevel(sheet, options)).map((level) => STUN_ROWS[level as Level]),
  ];
  const values = reached.map((row) => {
    const lowering = row[kind]?.attributes;
    return lowering ? LOWERINGS[lowering].lower(value) : value;
  });
  return Math.min(...values);
}

/** An attribute less the points lost for good. */
export function natural(sheet: Sheet, attribute: Attribute): number {
  return Math.max(1, sheet[attribute] - (isPhysical(attribute) ? sheet.lost[attribute] : 0));
}

export function current(sheet: Sheet, options: Options, attribute: Attribute): number {
  return lowered(sheet, options, kindOf(attribute), natural(sheet, attribute));
}

export function isDeadlyWounded(sheet: Sheet, options: Options): boolean {
  return woundLevel(sheet, options) === DEADLY;
}

export function isUnconscious(sheet: Sheet, options: Options): boolean {
  if (sheet.collapsed && isDeadlyWounded(sheet, options)) return true;
  if (stunLevel(sheet, options) < DEADLY) return false;
  return sheet.fainted || ATTRIBUTES.some((each) => current(sheet, options, each) === 0);
}

export function isTakenOut(sheet: Sheet, options: Options): boolean {
  const level = Math.max(woundLevel(sheet, options), stunLevel(sheet, options));
  return sheet.outAt > 0 && (level >= sheet.outAt || isUnconscious(sheet, options));
}

export function isAwake(sheet: Sheet, options: Options): boolean {
  return !sheet.dead && !isUnconscious(sheet, options) && !isTakenOut(sheet, options);
}

export function canAct(sheet: Sheet, options: Options): boolean {
  return isAwake(sheet, options) && !isDeadlyWounded(sheet, options) && !incapacitatedBy(sheet);
}

/** Forgets what belonged to a Deadly level that has passed. */
export function comeRound(sheet: Sheet, options: Options): void {
  if (stunLevel(sheet, options) < DEADLY) sheet.fainted = false;
  if (isDeadlyWounded(sheet, options)) return;
  sheet.collapsed = sheet.owed.conscious = false;
  sheet.lastAction = 'untried';
}
