/** Odds and forecasts. A system holds code, which cannot be sent here, so each job is given its id. */
import type { Action, Blow } from '../../engine/action';
import { prognosisOf, type Prognosis } from '../../engine/downtime/prognosis';
import type { Downtime } from '../../engine/downtime/span';
import type { Data } from '../../engine/fields';
import { oddsOf, type Odds } from '../../engine/odds';
import type { Situation } from '../../engine/play-action';
import type { Answers } from '../../engine/questions';
import { actionOf } from '../../engine/system';
import { loadSystem, withSystem, type WithSystemId } from '../../systems/registry';
import { systemIdOf, type LogId } from '../../log/ids';
import type { Attack } from '../../table/attacks/attack';
import { attackOdds, blowOdds, type AttackOdds } from '../../table/attacks/odds';
import type { Table } from '../../table/table';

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

/** `table` need hold only the attacker, the targets and their party. */
export async function oddsOfAttack(
  table: Table,
  attack: Attack,
  target?: LogId,
): Promise<AttackOdds> {
  await loadSystem(systemIdOf(attack.attacker ?? attack.targets[0]?.log ?? ''));
  return attackOdds(table, attack, target);
}

export async function oddsOfBlow(
  table: Table,
  log: LogId,
  blow: Blow,
  reaction: string,
): Promise<Odds> {
  await loadSystem(systemIdOf(log));
  return blowOdds(table, log, blow, reaction);
}

export async function prognosis(
  downtime: WithSystemId<Downtime>,
  patient: string,
): Promise<Prognosis> {
  return prognosisOf(await withSystem(downtime), patient);
}
