/** Formats 1 and 2 called a sheet's `turnCounted` `acted`. */
import type { Effect } from '../../engine/effects';
import { isData, type Json } from '../../engine/fields';
import type { Entry } from '../entry';

export function withTurnCounted(sheet: Json): Json {
  return isData(sheet) && sheet.acted === true ? { ...sheet, turnCounted: true } : sheet;
}

export function actedIsTurnCounted(entry: Entry): Entry {
  const effects = entry.effects.map((effect): Effect => {
    const [kind, path, value] = effect;
    if (kind !== 'set') return effect;
    if (path.join() === 'sheet,acted') return [kind, ['sheet', 'turnCounted'], value];
    return path.join() === 'sheet' ? [kind, path, withTurnCounted(value)] : effect;
  });
  return { ...entry, effects };
}
