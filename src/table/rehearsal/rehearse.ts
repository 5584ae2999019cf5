/** Plays some of a rehearsal's fights. Each has dice of its own, so any thread can play any of them. */
import type { Die } from '../../engine/dice';
import { BEST, NO_CARE, planOf, type CarePlan } from '../../engine/downtime/care';
import { simulatorOf, type SimulationRun } from '../../engine/downtime/prognosis';
import { range } from '../../engine/numbers';
import { seededDie } from '../../engine/seeded';
import type { LogId } from '../../log/ids';
import { asMember } from '../medics';
import { combatantsOf } from '../turns/order';
import type { CharacterView } from '../views';
import { dryBoard } from './board';
import { stageOf, type Cast } from './cast';
import type { Casualty } from './casualties';
import { dryRun } from './dry-run';
import { RehearsedFight, type Ending } from './fight';

export interface Outcome {
  ending: Ending;
  rounds: number;
  /** In the order of the cast's members. */
  casualties: Casualty[];
  /** Where the recovery was played too. */
  recovery?: Recovery;
}

export interface Recovery {
  /** Until the last has healed. Absent where even good care would not do it. */
  days?: number;
  /** Some survivor needs more care than the party can give. */
  needsMore: boolean;
}

export interface Share {
  /** Fights are numbered from 0. */
  first: number;
  count: number;
  /** Plays each recovery too, which takes many times as long as the fight. */
  recovers?: boolean;
  mostRounds?: number;
}

/** The cast's system must be loaded. */
export function rehearse(cast: Cast, { first, count, recovers, mostRounds }: Share): Outcome[] {
  const stage = stageOf(cast);
  const combatants = combatantsOf(stage.table, stage.party);
  const table = dryRun(stage.table, seededDie(0));
  return range(first, first + count - 1).map((number) => {
    // With dice apart for the tactics, a change to the foes leaves more of each fight as it was.
    const [die, whim] = [seededDie(2 * number), seededDie(2 * number + 1)];
    table.restart(die);
    const played = new RehearsedFight(dryBoard(table, stage.party), stage, { ...cast, die: whim });
    const ended = played.fight(combatants, mostRounds);
    played.tendTheFallen();
    const members = played.members();
    return {
      ...ended,
      casualties: members.map((member) => played.casualties.of(member)),
      recovery: recovers ? recoveryOf(members, die) : undefined,
    };
  });
}

/** The survivors are tended by the best medic among them or, where that is not enough, given good care. */
function recoveryOf(party: CharacterView[], die: Die): Recovery | undefined {
  const living = party.filter(({ status }) => !status.dead);
  if (!living[0]) return undefined;
  const { system, rules } = living[0];
  const members = living.map((view) => ({ ...asMember(view), day: 1 }));
  const ward = { system, options: rules.options, members, now: { day: 1, minutes: 0 } };
  const under = (plan: CarePlan, log: LogId): SimulationRun =>
    simulatorOf({ ...ward, plan }, log)(die);

  const alone = living.map(({ log }) => ({ log, ...under({ ...NO_CARE, carer: BEST }, log) }));
  const tended = planOf(system, system.recovery.tended.care);
  const runs = alone.map((run) => (isHealed(run) ? run : under(tended, run.log)));
  return {
    days: runs.every(isHealed) ? Math.max(...runs.map(({ days }) => days)) : undefined,
    needsMore: !alone.every(isHealed),
  };
}

function isHealed({ ending }: SimulationRun): boolean {
  return ending === 'healed';
}
