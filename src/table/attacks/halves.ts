/** The one way that an attack is played: the attacker's half, a blow, and the target's half. */
import type { LogId } from '../../log/ids';
import type { Playing } from '../batch';
import type { Attack } from './attack';
import { attackersHalf } from './attackers-half';
import type { Bout, Volley } from './bout';
import { blowToStore } from './secrecy';
import { targetsHalves } from './targets-half';

/** Both halves. Gives the blows at those whose half is not played here. */
export function* playAttack(
  bout: Bout,
  attack: Attack,
  isPlayedHere: (log: LogId) => boolean,
): Playing<Volley> {
  const volley = yield* attackersHalf(bout, attack);
  const aimed = volley.aimed.map(({ target, blow }) => ({
    target,
    blow: blowToStore(attack.attacker, bout.table.view(target), blow),
  }));
  const here = aimed.filter(({ target }) => isPlayedHere(target));
  const replies = yield* targetsHalves(bout, { ...volley, aimed: here });
  const back = replies.map(({ blow }) => ({ target: attack.attacker ?? '', blow }));
  yield* targetsHalves({ ...bout, creditOn: undefined }, { aimed: back });
  return { ...volley, aimed: aimed.filter((each) => !here.includes(each)) };
}
