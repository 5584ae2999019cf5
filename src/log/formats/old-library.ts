import type { Effect } from '../../engine/effects';
import { isData, type Json } from '../../engine/fields';
import type { Entry } from '../entry';
import { kindOf } from '../ids';

const LIBRARY_LISTS = new Map([
  ['templates', 'foes'],
  ['attacks', 'weapons'],
  ['encounters', 'encounters'],
]);

/** The GM's templates, saved attacks and encounters were three lists beside the library. */
export function intoTheLibrary(entry: Entry): Entry {
  if (kindOf(entry.log) !== 'gm') return entry;
  const effects = entry.effects.map((effect): Effect => {
    const [list = '', ...rest] = effect[1];
    const kind = LIBRARY_LISTS.get(list);
    if (!kind) return effect;
    const path = ['library', kind, ...rest];
    if (effect[0] === 'set' && kind === 'weapons') return ['set', path, asWeapon(effect[2])];
    return effect.with(1, path) as Effect;
  });
  return { ...entry, effects };
}

/** A saved attack had a weapon's fields under `input`. */
function asWeapon(attack: Json): Json {
  if (Array.isArray(attack)) return attack.map(asWeapon);
  return isData(attack) && isData(attack.input) ? { ...attack.input, ...attack } : attack;
}
