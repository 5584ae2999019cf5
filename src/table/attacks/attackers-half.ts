/** The attacker's half needs only their own sheet, and gives a blow for each target. */
import type { Mode } from '../../engine/attacks';
import type { Data } from '../../engine/fields';
import type { LogId } from '../../log/ids';
import type { Move, Playing } from '../batch';
import { isInCrowd, type CharacterView } from '../views';
import {
  lacksLocation,
  targetAt,
  targetLogs,
  typedPart,
  weaponsPart,
  type Attack,
  type Target,
} from './attack';
import {
  pickAtRandom,
  rollLocation,
  take,
  takeAfterwards,
  type Aimed,
  type Bout,
  type Volley,
} from './bout';
import { chipsOn, modeOf, threatOf, type Viewer } from './options';
import { chipsToStore } from './secrecy';
import { NOBODY } from './targets';

/**
 * The move that makes the attack roll against these targets, and what the chips add to its threat,
 * since the roll may not be told of them all.
 */
export function strikeAt(
  attacker: CharacterView,
  attack: Attack,
  mode: Mode,
  targets: LogId[],
  view: Viewer,
): { move: Move; ofChips?: Data } {
  const lit = chipsOn(attacker, attack, targets, view).filter(({ isLit }) => isLit);
  const { chips, unnamed } = chipsToStore(attacker, targets, lit);
  const input = {
    ...mode.input,
    weapon: attack.weapon ?? null,
    chips,
    modifier: attack.modifier + unnamed,
    location: attack.input.location ?? attack.targets[0]?.own.location ?? null,
    targets: targets.length,
    isInCrowd: isInCrowd(attacker),
  };
  const move = { log: attacker.log, action: mode.action, input };
  return { move, ofChips: threatOf(attacker, attack, lit) };
}

export function* attackersHalf(bout: Bout, attack: Attack): Playing<Volley> {
  const { table, system } = bout;
  const attacker = attack.attacker ? table.view(attack.attacker) : undefined;
  const mode = modeOf(attacker, attack);
  const targets = attack.targets.length > 0 ? attack.targets : [targetAt(NOBODY)];
  const logs = targetLogs({ ...attack, targets });
  let brought: Data | undefined;

  function* placed(target: Target, settled: Data = {}): Playing<Data> {
    brought ??= weaponsPart(attacker, attack);
    const hit = { ...brought, ...settled, ...typedPart(system, attack, target) };
    if (!lacksLocation(system, attack, hit)) return hit;
    const name = (target.log && table.view(target.log)?.character.name) || 'The hit';
    return { ...hit, ...(yield* rollLocation(table, system, name)) };
  }

  const aimed: Aimed[] = [];
  const isBlast = attack.weapon && system.attacks.isBlast?.(attack.weapon);
  if (!attacker || !mode) {
    for (const log of logs) {
      const hits: Data[] = [];
      for (const target of targets) if (target.log === log) hits.push(yield* placed(target));
      aimed.push({ target: log, blow: { hits } });
    }
    return { aimed, isBlast };
  }

  for (const sharing of mode.spread ? [logs] : logs.map((log) => [log])) {
    const { move, ofChips } = strikeAt(attacker, attack, mode, sharing, table.view);
    const struck = yield* take(bout, move);
    const { hits: scored = [], threat, test, afterwards } = struck?.result.verdict ?? {};
    yield* takeAfterwards(bout, attacker.log, afterwards);

    const whole = threat && { ...threat, ...ofChips };
    const dealt = sharing.map((target): Aimed => ({
      target,
      blow: { hits: [], threat: whole, test },
    }));
    for (const [index, settled] of scored.entries()) {
      const isRandom = mode.spread === 'random' && dealt.length > 1;
      const turn = isRandom ? yield* pickAtRandom(table, dealt.length) : index % dealt.length;
      const { target, blow } = dealt[turn] as Aimed;
      blow.hits.push(yield* placed(targets.find(({ log }) => log === target) as Target, settled));
    }
    // One who is dealt no hit may yet be passed some.
    if (scored.length > 0 || test) aimed.push(...dealt);
  }
  return { aimed, isBlast, passesOn: mode.spread === 'burst' };
}
