/** An encounter against the party, before it is fought. */
import { weaponsOf, type Weapon } from '../../engine/fight';
import type { Outcome as Chance } from '../../engine/odds';
import { loadSystem } from '../../systems/registry';
import { weaponAttack } from '../../table/attacks/attack';
import { attackOdds } from '../../table/attacks/odds';
import { stageOf, type Cast } from '../../table/rehearsal/cast';
import { rehearse, type Outcome, type Share } from '../../table/rehearsal/rehearse';
import { modeFor } from '../../table/rehearsal/tactics';
import { characterView, type CharacterView } from '../../table/views';
import type { Report } from '../desk';

export async function rehearsal(cast: Cast, share: Share): Promise<Outcome[]> {
  await loadSystem(cast.system);
  return rehearse(cast, share);
}

/** What one attack by the first foe would do to each member. */
export async function weaponOdds(
  cast: Cast,
  weaponId: string,
  report: Report<Chance[][]>,
): Promise<Chance[][]> {
  await loadSystem(cast.system);
  const { table, members, foes } = stageOf(cast);
  const foe = characterView(table, foes[0] ?? '') as CharacterView;
  const weapon = weaponsOf(foe.character.sheet).find(({ id }) => id === weaponId) as Weapon;
  const mode = modeFor(foe, weapon, cast.isRapid)?.id;
  const found: Chance[][] = [];
  for (const member of members) {
    const attack = { ...weaponAttack(foe, weapon, [member]), mode };
    const { outcomes = [] } = attackOdds(table, attack).odds ?? {};
    found.push(outcomes.toSorted((one, other) => (one.severity ?? -1) - (other.severity ?? -1)));
    report(found);
  }
  return found;
}
