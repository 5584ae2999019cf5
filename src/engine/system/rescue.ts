/**
 * While rounds are counted, each party member has one try a round at saving someone, on whichever
 * device. Typed numbers may be anyone's, so they are limited only where a system's rules say so.
 */
import { perform, type Action, type AnySheet, type Play } from '../action';
import { isData, list, type Data } from '../fields';
import type { System } from './index';

/** Each item's id is a party member's, or one that a system gives to a helper from outside. */
export const rescuers = list('Tried a rescue this round', {}, { hidden: true });

function triesOn(sheet: AnySheet): Data[] {
  return (sheet.rescuers ?? []) as Data[];
}

export function hasTried(sheet: AnySheet, rescuer: string): boolean {
  return triesOn(sheet).some(({ id }) => id === rescuer);
}

export function spendTry(sheet: AnySheet, rescuer: string): void {
  sheet.rescuers = [...triesOn(sheet), { id: rescuer }];
}

/** The party member whose numbers are in this input, if anyone's are. */
export function rescuerIn(input: Data): string | undefined {
  const members = Object.values(input).map((value) => isData(value) && value.member);
  return members.find((member) => typeof member === 'string' && member !== '') as string;
}

/** Outside a fight, rounds go on only for someone who bleeds, burns or dies by them. */
export function forgetTriesIfSafe(system: System, { sheet, options }: Play<AnySheet, Data>): void {
  if (triesOn(sheet).length > 0 && !system.footing(sheet, options).ongoing) sheet.rescuers = [];
}

export function countingTries(system: System, action: Action): Action {
  return {
    ...action,
    *procedure(play, input) {
      const { sheet } = play;
      const member = rescuerIn(input);
      if (member && hasTried(sheet, member))
        return { id: 'alreadyTriedThisRound', label: 'Already tried this round' };
      const verdict = yield* perform(action, play, input);
      if (member) spendTry(sheet, member);
      if (!play.inFight) forgetTriesIfSafe(system, play);
      return verdict;
    },
  };
}
