/** A foe's blow as its target is told it: with what its roll, skill and size do, and none of them. */
import type { Blow } from '../../../engine/action';
import { coerce } from '../../../engine/coerce';
import { keysOf, type Data } from '../../../engine/fields';
import { criticalOf, hitInput, knownLocation, unitsOf } from '../rules/hit';
import type { Sheet } from '../sheet';
import {
  bySize,
  DEFENCE_NAMES,
  defenceInput,
  LEVELS_PER_SIZE,
  skillIn,
  stepsLarger,
} from './defend';

export function veiled(blow: Blow, target: Sheet): Blow {
  if (!blow.threat) return { ...blow, hits: blow.hits.map((hit) => veiledHit(hit, false)) };
  const threat = coerce(defenceInput, blow.threat);
  const { passed, levels, skill } = threat;
  const steps = stepsLarger(threat, target);
  return {
    ...blow,
    hits: blow.hits.map((hit) => veiledHit({ ...hit, ...bySize(steps) }, true)),
    threat: { passed, levels, skill: tieBreaker(skill, target), toParry: LEVELS_PER_SIZE * steps },
  };
}

/** The skill only breaks a tie, so the lowest that compares alike with each defence will do. */
function tieBreaker(skill: number, target: Sheet): number {
  const matched = keysOf(DEFENCE_NAMES)
    .map((defence) => skillIn(target, defence))
    .filter((own) => own <= skill)
    .map((own) => Math.min(own + 1, skill));
  return Math.max(0, ...matched);
}

/** The margin of a hit that `isOpposed` is not known yet, and so cannot go into its damage. */
function veiledHit(hit: Data, isOpposed: boolean): Data {
  const input = coerce(hitInput, hit);
  const { talent: _, ...plain } = hit;
  const damage = input.damage + input.talent;
  if (input.roll === 0) return { ...plain, damage };

  const { roll, levels, failed, pulled, impale, damaging, impact, ...kept } = plain;
  const units = input.undamaging ? 0 : unitsOf(input.roll);
  const leastLevels = input.damaging ? units : 0;
  const margin = isOpposed ? 0 : Math.max(input.levels, leastLevels);
  return {
    ...kept,
    location: knownLocation(input) ?? 'rolled',
    critical: criticalOf(input),
    damage: damage + margin + (input.impact ? units : 0),
    ...(isOpposed && { leastLevels }),
  };
}
