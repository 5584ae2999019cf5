/**
 * Every phone in the party can read a character's log, with the input and the working of each roll.
 * So a foe's sheet enters them only by what it does to the result.
 */
import type { Blow } from '../../engine/action';
import type { Chip } from '../../engine/attacks';
import { sum } from '../../engine/numbers';
import { kindOf, type LogId } from '../../log/ids';
import type { CharacterView } from '../views';
import { foeInSight, handleOf } from './targets';

/** The lit chips as a roll takes them. Those that describe a hidden foe become a bare modifier. */
export function chipsToStore(
  attacker: CharacterView,
  targets: LogId[],
  lit: Chip[],
): { chips: string[]; unnamed: number } {
  const isHidden = (log: LogId): boolean =>
    kindOf(log) === 'foe' && !foeInSight(attacker, handleOf(log));
  const isVeiled = kindOf(attacker.log) === 'sheet' && targets.some(isHidden);
  const secret = lit.filter(({ isOfTarget }) => isVeiled && isOfTarget);
  return {
    chips: lit.filter((chip) => !secret.includes(chip)).map(({ id }) => id),
    unnamed: sum(secret.map(({ modifier }) => modifier)),
  };
}

export function blowToStore(
  attacker: LogId | undefined,
  target: CharacterView | undefined,
  blow: Blow,
): Blow {
  if (kindOf(attacker ?? '') !== 'foe' || !target || kindOf(target.log) !== 'sheet') return blow;
  return target.system.attacks.veiled?.(blow, target.character.sheet) ?? blow;
}
