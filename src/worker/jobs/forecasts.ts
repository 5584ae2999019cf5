/** Odds and forecasts. A system holds code, which cannot be sent here, so each job is given its id. */
import type { Action, AnySheet } from '../../engine/action';
import { attackOdds, type Attacker, type Conditions } from '../../engine/deadliness/attack';
import { deadlinessOf, type Deadliness } from '../../engine/deadliness/fight';
import { prognosisOf, type Prognosis } from '../../engine/downtime/prognosis';
import type { Downtime } from '../../engine/downtime/span';
import type { Data } from '../../engine/fields';
import { oddsOf, type Odds, type Outcome } from '../../engine/odds';
import type { Answers } from '../../engine/questions';
import type { Situation } from '../../engine/run';
import { actionOf } from '../../engine/system';
import { withSystem, type WithSystemId } from '../../systems/registry';
import type { Report } from '../desk';

export async function odds(
  systemId: string,
  actionId: string,
  situation: Omit<Situation, 'shape'>,
  input: Data,
  answers: Answers,
): Promise<Odds> {
  const { system } = await withSystem({ system: systemId, options: situation.options });
  const action = actionOf(system, actionId) as Action;
  return oddsOf(action, { ...situation, shape: system.sheet }, input, answers);
}

export async function prognosis(
  downtime: WithSystemId<Downtime>,
  patient: string,
): Promise<Prognosis> {
  return prognosisOf(await withSystem(downtime), patient);
}

export async function weaponOdds(
  given: WithSystemId<Conditions>,
  attacker: Attacker,
  targets: AnySheet[],
  report: Report<Outcome[][]>,
): Promise<Outcome[][]> {
  const conditions = await withSystem(given);
  const found: Outcome[][] = [];
  for (const target of targets) {
    found.push(attackOdds(conditions, attacker, target));
    report(found);
  }
  return found;
}

export async function deadliness(
  conditions: WithSystemId<Conditions>,
  foes: Attacker[],
  characters: AnySheet[],
  report: Report<Deadliness>,
): Promise<Deadliness> {
  return deadlinessOf(await withSystem(conditions), foes, characters, report);
}
