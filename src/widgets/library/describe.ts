/** A library's items, each in one line. */
import type { Data, GroupField } from '../../engine/fields';
import { describeTrait, type System } from '../../engine/system';
import { timeLeftInWords, type Trait } from '../../engine/traits';
import { foeSheet, type Encounter, type Foes } from '../../log/records/encounters';
import { kindShape, type LibraryItem, type LibraryKind } from '../../log/records/library';
import { coverInWords } from '../../systems/shared/armour';

export function countedFoes({ name, count }: Pick<Foes, 'name' | 'count'>): string {
  return count === 1 ? name : `${name} × ${count}`;
}

/** "Cultists × 6, Gunner. In reserve: Daemons × 3". */
export function describeEncounter({ groups }: Encounter): string {
  const [first, reserve] = [false, true].map((isHeld) =>
    groups
      .filter(({ inReserve }) => inReserve === isHeld)
      .map(countedFoes)
      .join(', '),
  );
  return [first, reserve && `In reserve: ${reserve}`].filter(Boolean).join('. ') || 'No foes yet';
}

export function describeFoes(system: System, foes: Foes, options: Data): string {
  const sheet = foeSheet(system, foes);
  const { defences } = system.status(sheet, options);
  const gear = [...foes.weapons, ...(sheet.traits as Data[])].map(({ name }) => name as string);
  return [defences, system.foes.describe(sheet), gear.join(', ')].filter(Boolean).join(' · ');
}

export function describeItem(
  system: System,
  kind: LibraryKind,
  item: LibraryItem,
  options: Data,
): string {
  switch (kind) {
    case 'encounters':
      return describeEncounter(item as unknown as Encounter);
    case 'foes':
      return describeFoes(system, item as unknown as Foes, options);
    case 'weapons':
      return system.attacks.describe(item, options);
    case 'armour': {
      const places = kindShape(system, kind)?.fields.armour as GroupField;
      return `${item.adds ? '+' : ''}${coverInWords(places, item.armour as Data)}`;
    }
    case 'traits': {
      const trait = item as unknown as Trait;
      const lasts = timeLeftInWords(trait, system.recovery.hoursInDay);
      return [...describeTrait(system, trait), lasts].filter(Boolean).join(' · ');
    }
  }
}
