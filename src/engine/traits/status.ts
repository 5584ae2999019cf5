/** Traits in words, and their place in a status. */
import type { ChoiceField, GroupField } from '../fields';
import { conditionNamed, type Condition, type Gear, type Status } from '../status';
import { activeTraits, isPassing, nameOf, timeLeftInWords, type Trait } from './index';
import { signed } from '../words';

/** What a trait changes, in a few words each. `own` are the system's own changes. */
export function changesOf(shape: GroupField, trait: Trait, own: string[] = []): string[] {
  const scope = (key: 'tests' | 'location' | 'type'): string | undefined =>
    (shape.fields[key] as ChoiceField).options[trait[key]];
  const limits = [
    trait.location !== 'any' && scope('location'),
    trait.type !== 'any' && scope('type'),
  ].filter(Boolean);
  const hits = limits.length > 0 ? ` (${limits.join(', ')})` : '';
  return [
    trait.modifier !== 0 && `${scope('tests')} ${signed(trait.modifier)}`,
    trait.damage !== 0 && `Damage taken ${signed(trait.damage)}${hits}`,
    ...own,
    trait.reminder,
  ].filter((change): change is string => Boolean(change));
}

/** A piece of armour or gear as screens see it, with the action that takes it off or puts it on. */
export function asGear(item: { id: string; name: string; off: boolean }, detail: string): Gear {
  const { id, name, off } = item;
  const label = off ? 'Put on' : 'Take off';
  return {
    id,
    name,
    detail,
    isOn: !off,
    toggle: { label, action: 'switchGear', input: { id, off: !off } },
  };
}

/** Adds a sheet's traits to what its system shows. */
export function withTraits(
  status: Status,
  traits: Trait[],
  describe: (trait: Trait) => string[],
  hoursInDay: number,
): Status {
  if (traits.length === 0) return status;
  const tagOf = (trait: Trait): Condition => ({
    ...conditionNamed(trait.id, nameOf(trait), timeLeftInWords(trait, hoursInDay)),
    severity: isPassing(trait) && trait.modifier < 0 ? 3 : undefined,
    explanation: describe(trait).map((label) => ({ label })),
    end: isPassing(trait)
      ? { label: 'Remove', action: 'removeTrait', input: { id: trait.id } }
      : undefined,
  });
  const active = status.dead ? [] : activeTraits({ traits });
  const isDue = ({ remindOn }: Trait): boolean =>
    remindOn === 'hurtTurn' ? status.severity > 0 : remindOn !== 'hit';
  const lasting = traits.filter((trait) => !isPassing(trait));
  const gear = lasting
    .filter(({ kind }) => kind === 'gear')
    .map((trait) => asGear({ ...trait, name: nameOf(trait) }, describe(trait).join(' · ')));
  return {
    ...status,
    conditions: [...status.conditions, ...active.filter(isPassing).map(tagOf)],
    talents: lasting.filter(({ kind }) => kind === 'talent' || kind === 'bionic').map(tagOf),
    gear: [...(status.gear ?? []), ...gear],
    reminders: active
      .filter((trait) => trait.reminder && isDue(trait))
      .map((trait) => ({
        text: `${nameOf(trait)}: ${trait.reminder}`,
        onTurn: trait.remindOn !== 'always',
      })),
  };
}
