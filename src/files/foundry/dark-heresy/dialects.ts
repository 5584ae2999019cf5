/** Foundry's two Dark Heresy 2 systems use the same paths differently. */
import type { Data } from '../../../engine/fields';
import { clamp } from '../../../engine/numbers';
import { at, isOn, rootOf } from '../shared/document';

export const UNTRAINED = -20;

export interface Dialect {
  score(part: (name: string) => number): number;
  /** Whether an effect can change a total that the system has worked out. */
  changesTotals: boolean;
  /** What training adds to a skill's characteristic, from the skill's stored `advance`. */
  training(advance: number): number;
  /** Where an item has its points by location, if it gives armour, and whether they add to the best. */
  armourOf(item: Data): { points: unknown; adds: boolean } | undefined;
  isInUse(item: Data): boolean;
  /** Whether the system itself gives armour for the Machine and Natural Armour traits. */
  countsTraitArmour: boolean;
}

export const DIALECTS = {
  // Its forks add `tempModifier`, `grantsArmour` and `equipped`, which count where they are present.
  'dark-heresy': {
    score: (part) => part('base') + part('advance') + part('tempModifier'),
    changesTotals: true,
    training: (advance) => advance,
    armourOf(item) {
      const root = rootOf(item);
      const source = isOn(at(root, 'grantsArmour.enabled'))
        ? root.grantsArmour
        : item.type === 'armour' && root;
      return source
        ? { points: at(source, 'part'), adds: isOn(at(source, 'isAdditive')) }
        : undefined;
    },
    isInUse: (item) => isOn(rootOf(item).equipped ?? true),
    countsTraitArmour: false,
  },
  'dark-heresy-2nd': {
    score: (part) => part('base') + part('advance') * 5 + part('modifier'),
    changesTotals: false,
    training: (advance) => (advance < 1 ? UNTRAINED : 10 * clamp(advance - 1, 0, 3)),
    armourOf(item) {
      const { armourPoints: points, hasArmourPoints } = rootOf(item);
      if (item.type === 'armour') return { points, adds: false };
      return item.type === 'cybernetic' && isOn(hasArmourPoints)
        ? { points, adds: true }
        : undefined;
    },
    isInUse: (item) => isOn(rootOf(item).equipped),
    countsTraitArmour: true,
  },
} satisfies Record<string, Dialect>;
