/** Brings a character who is already here up to date with a file, and keeps what has happened to them. */
import { dequal } from 'dequal';
import { coerce } from '../../engine/coerce';
import type { Data, Json } from '../../engine/fields';
import { clamp, sum } from '../../engine/numbers';
import type { System } from '../../engine/system';
import { isPassing, type Trait } from '../../engine/traits';
import { valueInWords } from '../../log/describe';
import { IMPORTED } from './shared/account';
import { plainName } from './shared/document';

type Item = Data & { id: string; name: string };

/** What play has done to an item, which an update leaves alone. */
const PLAY_STATE = ['jammed', 'overloaded', 'spent', 'tableSet', 'wear'];

/** The fields that say who a character is, as against what has happened to them. */
export function identityOf({ form }: System): string[] {
  return [...form.essential, ...form.detail];
}

export function updatedSheet(system: System, before: Data, imported: Data): Data {
  const fresh: Data = coerce(system.sheet, imported);
  const after = { ...before };
  for (const key of identityOf(system).filter((each) => each in imported)) {
    const isList = system.sheet.fields[key]?.kind === 'list';
    after[key] = isList
      ? updatedList(before[key] as Item[], fresh[key] as Item[], key)
      : (fresh[key] as Json);
  }
  const settled = structuredClone(after);
  const worn = (settled.pieces as Data[]).filter(({ off, wear }) => !off && wear);
  if (worn.length > 0) passWearOn(settled as Armoured, worn as Armoured[]);
  return settled;
}

/** Points of armour and points lost, by location, and in one system by damage type under that. */
type Armoured = { armour: Data; wear: Data };

/** Armour that was one set of numbers may now be pieces, which take over what it had lost. */
function passWearOn(own: Armoured, pieces: Armoured[]): void {
  for (const [key, lost] of Object.entries(own.wear)) {
    const under = ({ armour, wear }: Armoured): Armoured => ({
      armour: armour[key] as Data,
      wear: wear[key] as Data,
    });
    if (typeof lost !== 'number') {
      passWearOn(under(own), pieces.map(under));
      continue;
    }
    const points = (values: Data): number => values[key] as number;
    own.wear[key] = Math.min(lost, points(own.armour));
    // The damage that the file's pieces came with is the same damage.
    let left = lost - points(own.wear) - sum(pieces.map(({ wear }) => points(wear)));
    for (const { armour, wear } of pieces.toSorted(
      (one, other) => points(other.armour) - points(one.armour),
    )) {
      const taken = clamp(left, 0, Math.max(0, points(armour) - points(wear)));
      wear[key] = points(wear) + taken;
      left -= taken;
    }
  }
}

/** The file's items replace their namesakes and those of an earlier import. The rest stay. */
function updatedList(before: Item[], fresh: Item[], key: string): Item[] {
  const isLasting = (item: Item): boolean =>
    key !== 'traits' || !isPassing(item as unknown as Trait);
  const unmatched = new Set(before.filter(isLasting));
  const taken = new Set(before.map(({ id }) => id));
  const items = fresh.filter(isLasting).map((item) => {
    const namesake = [...unmatched].find(({ name }) => plainName(name) === plainName(item.name));
    if (!namesake) return { ...item, id: freeId(taken) };
    unmatched.delete(namesake);
    const state = Object.entries(namesake).filter(([field]) => PLAY_STATE.includes(field));
    return { ...item, ...Object.fromEntries(state), id: namesake.id };
  });
  const kept = before.filter(
    (item) => !isLasting(item) || (unmatched.has(item) && !item.id.startsWith(IMPORTED)),
  );
  return [...items, ...kept];
}

function freeId(taken: Set<string>): string {
  let number = taken.size + 1;
  while (taken.has(`${IMPORTED}${number}`)) number++;
  taken.add(`${IMPORTED}${number}`);
  return `${IMPORTED}${number}`;
}

/** "Toughness 35 → 40", "Weapons: gains Bow". */
export function changesInWords(system: System, before: Data, after: Data): string[] {
  return Object.entries(system.sheet.fields).flatMap(([key, field]) => {
    const [was = null, is = null] = [before[key], after[key]];
    if (!identityOf(system).includes(key)) return [];
    if (field.kind === 'list') {
      const changes = listChanges(was as Item[], is as Item[]);
      return changes ? [`${field.label}: ${changes}`] : [];
    }
    if (dequal(was, is)) return [];
    if (field.kind === 'group') return [`${field.label} changes`];
    return [`${field.label}: ${valueInWords(field, was)} → ${valueInWords(field, is)}`];
  });
}

function listChanges(before: Item[], after: Item[]): string {
  const old = new Map(before.map((item) => [item.id, item]));
  const ids = new Set(after.map(({ id }) => id));
  const groups = {
    gains: after.filter(({ id }) => !old.has(id)),
    changes: after.filter((item) => old.has(item.id) && !dequal(old.get(item.id), item)),
    loses: before.filter(({ id }) => !ids.has(id)),
    // Named, since a piece that was typed in here may be one of the file's under another name.
    keeps: after.filter((item) => !item.id.startsWith(IMPORTED) && dequal(old.get(item.id), item)),
  };
  return Object.entries(groups)
    .filter(([, items]) => items.length > 0)
    .map(([verb, items]) => `${verb} ${items.map(({ name }) => name).join(', ')}`)
    .join('; ');
}
