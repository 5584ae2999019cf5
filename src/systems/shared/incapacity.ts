/** For systems whose rules have no Stunned of their own: a trait that stops its bearer acting. */
import { flag } from '../../engine/fields';
import type { TraitRules } from '../../engine/traits/actions';
import { activeTraits, nameOf, type Bearer, type Trait } from '../../engine/traits';

type Incapacitating = Trait & { cannotAct: boolean };

/** For `traitList`. */
export const incapacityFields = { cannotAct: flag('Cannot act') };

export const incapacityRules = {
  describe: (trait: Incapacitating): string[] => (trait.cannotAct ? ['Cannot act'] : []),
} satisfies TraitRules<unknown, unknown, Incapacitating>;

/** The name of a trait that stops them acting, if they have one. */
export function incapacitatedBy(sheet: Bearer<Incapacitating>): string | undefined {
  const trait = activeTraits(sheet).find(({ cannotAct }) => cannotAct);
  return trait && nameOf(trait);
}
