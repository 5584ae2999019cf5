/** The armour on a sheet that has pieces: how it is listed, and its repair. */
import type { Action, AnySheet } from '../../engine/action';
import {
  choice,
  copyOf,
  group,
  keysOf,
  mapValues,
  type Data,
  type GroupField,
} from '../../engine/fields';
import type { Gear } from '../../engine/status';
import { BASE_ARMOUR } from '../../engine/traits/actions';
import { asGear } from '../../engine/traits/status';
import { coverInWords, covers } from './armour';
import type { Figured } from './figure';

type Piece = { id: string; name: string; off: boolean; armour: Data; wear: Data; metal?: boolean };

type Armoured = AnySheet &
  Figured & { armour: Data; armourOff: boolean; wear: Data; pieces: Piece[] };

/** The armour that is typed as numbers comes first. `metal` is said of that, where the rules care. */
export function armourGear(field: GroupField, sheet: Armoured, metal?: boolean): Gear[] {
  const { armour, armourOff: off, pieces } = sheet;
  const hasBase = Object.keys(armour).some((location) => covers(field, armour, location));
  const base = { id: BASE_ARMOUR, name: '', off, armour, metal };
  return [...(hasBase ? [base] : []), ...pieces].map((piece) =>
    asGear(
      { ...piece, name: piece.name || 'Armour' },
      `${coverInWords(field, piece.armour)}${piece.metal ? ' · metal' : ''}`,
    ),
  );
}

/** The names of the pieces that are worn there. */
export function coveringAt(
  field: GroupField,
  { pieces }: Armoured,
  location: string,
): string | undefined {
  const worn = pieces.filter(({ off, armour }) => !off && covers(field, armour, location));
  return worn.map(({ name }) => name).join(', ') || undefined;
}

/** Every record of lost points, on natural armour and the pieces that are taken off too. */
function wearOn({ wear, naturalWear = {}, pieces }: Armoured): Data[] {
  return [wear, naturalWear as Data, ...pieces.map((piece) => piece.wear)];
}

export function repairAction<Sheet extends Armoured, Options, Location extends string>(
  wearField: GroupField<Record<Location, Data[string]>>,
  nameOf: (location: Location, of?: Figured) => string,
): Action<Sheet, Options> {
  const names = mapValues(wearField.initial, (_, location) => nameOf(location));
  const wornAt = (sheet: Sheet): Location[] =>
    keysOf(names).filter((location) =>
      wearOn(sheet).some((wear) => covers(wearField, wear, location)),
    );
  return {
    label: 'Repair armour',
    menu: 'recovery',
    input: group('Repair', { piece: choice<string>('Where', { all: 'All of it', ...names }) }),
    applies: (sheet) => wornAt(sheet).length > 0,
    procedure(play, { piece }) {
      const worn = wornAt(play.sheet).filter((location) => piece === 'all' || piece === location);
      for (const location of worn) {
        for (const wear of wearOn(play.sheet)) wear[location] = copyOf(wearField.initial[location]);
        play.gain(`${nameOf(location, play.sheet)} armour as new`, 0);
      }
      return worn.length > 0
        ? { id: 'repaired', label: 'Repaired', severity: 0 }
        : { id: 'notDamagedThere', label: 'Not damaged there' };
    },
  };
}
