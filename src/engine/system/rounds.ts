/** The steps of a fight, which are alike in every system but for the system's own part. */
import type { Action, Play, Verdict } from '../action';
import { flag, group, noInput, type Data } from '../fields';
import type { Procedure } from '../questions';
import { countTraitsDown, endTraits, type TraitRules, type TraitSheet } from '../traits/actions';
import type { Trait } from '../traits';
import type { System } from './index';
import { forgetTriesIfSafe } from './rescue';

/** A step gives a verdict only where it has something to tell, such as a death. */
export interface RoundRules<Sheet = TraitSheet, Options = Data> {
  startTurn?: {
    isDue(sheet: Sheet): boolean;
    procedure(play: Play<Sheet, Options>): Procedure<Verdict>;
  };
  /** For rules that count by the turn. */
  endTurn?(play: Play<Sheet, Options>): Procedure<Verdict | undefined>;
  endRound(play: Play<Sheet, Options>): Procedure<Verdict | undefined>;
  endFight(play: Play<Sheet, Options>): void;
}

const ENDS_WITH_FIGHT: Trait['lasts'][] = ['nextTurn', 'turns', 'rounds', 'fight'];

function* finishTurn<Sheet extends TraitSheet<Own>, Options, Own extends Trait>(
  play: Play<Sheet, Options>,
  rounds: RoundRules<Sheet, Options>,
  traits: TraitRules<Sheet, Options, Own>,
): Procedure<Verdict | undefined> {
  const verdict = rounds.endTurn && (yield* rounds.endTurn(play));
  play.sheet.turnCounted = true;
  return (yield* countTraitsDown(play, traits, 'turns')) ?? verdict;
}

/** A round's end first ends the turn of anyone who has not had it, just as the board does. */
export function* finishRound<Sheet extends TraitSheet<Own>, Options, Own extends Trait>(
  play: Play<Sheet, Options>,
  rounds: RoundRules<Sheet, Options>,
  traits: TraitRules<Sheet, Options, Own>,
): Procedure<Verdict | undefined> {
  const ofTurn = play.sheet.turnCounted ? undefined : yield* finishTurn(play, rounds, traits);
  if (play.sheet.dead) return ofTurn;
  const ofRound = yield* rounds.endRound(play);
  play.sheet.turnCounted = false;
  const verdict = (yield* countTraitsDown(play, traits, 'rounds')) ?? ofRound;
  return verdict?.severity ? verdict : (ofTurn ?? verdict);
}

export function roundActions(
  system: System,
  rounds: RoundRules,
): Record<'startTurn' | 'endTurn' | 'endRound' | 'endFight', Action<TraitSheet>> {
  const traits = system.traits as TraitRules<TraitSheet>;
  const endingAsTurnBegins = (sheet: TraitSheet): Trait[] =>
    sheet.traits.filter(({ lasts }) => lasts === 'nextTurn');

  const startTurn: Action<TraitSheet> = {
    label: 'Start of turn',
    time: 'fight',
    input: noInput,
    applies: (sheet) => endingAsTurnBegins(sheet).length > 0 || !!rounds.startTurn?.isDue(sheet),
    *procedure(play) {
      const verdict = yield* endTraits(play, endingAsTurnBegins(play.sheet), traits);
      if (play.sheet.dead || !rounds.startTurn?.isDue(play.sheet))
        return verdict ?? { id: 'turnBegun', label: 'Turn begun' };
      return yield* rounds.startTurn.procedure(play);
    },
  };

  const endTurn: Action<TraitSheet> = {
    label: 'End my turn',
    time: 'fight',
    input: noInput,
    onlyInOrder: !rounds.endTurn,
    title: () => 'Turn',
    *procedure(play) {
      return (yield* finishTurn(play, rounds, traits)) ?? { id: 'turnEnded', label: 'Turn ended' };
    },
  };

  const endRound: Action<TraitSheet> = {
    label: 'End round',
    time: 'fight',
    // A turn that changed nothing need not be on the sheet, so the table says whether they had it.
    input: group('Round', { hadTurn: flag('Had their turn', { hidden: true }) }),
    *procedure(play, { hadTurn }) {
      if (hadTurn) play.sheet.turnCounted = true;
      play.sheet.rescuers = [];
      return (
        (yield* finishRound(play, rounds, traits)) ?? { id: 'roundEnded', label: 'Round ended' }
      );
    },
  };

  const endFight: Action<TraitSheet> = {
    label: 'End the fight',
    time: 'longer',
    input: noInput,
    *procedure(play) {
      rounds.endFight(play);
      play.sheet.turnCounted = false;
      const ended = play.sheet.traits.filter(({ lasts }) => ENDS_WITH_FIGHT.includes(lasts));
      const verdict = play.sheet.dead ? undefined : yield* endTraits(play, ended, traits);
      forgetTriesIfSafe(system, play);
      return verdict ?? { id: 'fightOver', label: 'Fight over' };
    },
  };

  return { startTurn, endTurn, endRound, endFight };
}
