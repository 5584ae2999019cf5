/** In a fight, each party member has one try a round at saving someone, on whichever device. */
import { perform, type Action, type AnySheet } from './action';
import { isData, list, mapValues, type Data } from './fields';
import type { System } from './system';

/** Each item's id is a party member's. */
export const rescuers = list('Tried a rescue this round', {}, { hidden: true });

export function hasTried(sheet: AnySheet, member: string): boolean {
  return (sheet.rescuers as Data[]).some(({ id }) => id === member);
}

/** The party member whose numbers are in this input, if anyone's are. */
export function rescuerIn(input: Data): string | undefined {
  const members = Object.values(input).map((value) => isData(value) && value.member);
  return members.find((member) => typeof member === 'string' && member !== '') as string;
}

export function withOneTryARound({ actions, recovery }: System): System['actions'] {
  return mapValues(actions, (action, id) => {
    if (id === 'endRound' || id === 'endFight') return allowingNewTries(action);
    return Object.hasOwn(recovery.rescues, id) ? countingTries(action) : action;
  }) as System['actions'];
}

function countingTries(action: Action): Action {
  return {
    ...action,
    *procedure(play, input) {
      const { sheet, inFight } = play;
      const member = inFight ? rescuerIn(input) : undefined;
      if (member && hasTried(sheet, member)) return { label: 'Already tried this round' };
      const verdict = yield* perform(action, play, input);
      if (member) (sheet.rescuers as Data[]).push({ id: member });
      return verdict;
    },
  };
}

function allowingNewTries(action: Action): Action {
  return {
    ...action,
    procedure(play, input) {
      play.sheet.rescuers = [];
      return action.procedure(play, input);
    },
  };
}
