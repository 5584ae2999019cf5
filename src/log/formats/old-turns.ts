/** Formats 1 and 2 called a sheet's `turnCounted` `acted`. */
import type { Effect } from '../../engine/effects';
import { isData } from '../../engine/fields';
import type { Entry } from '../entry';

export function actedIsTurnCounted(entry: Entry): Entry {
  const effects = entry.effects.map((effect): Effect => {
    const [kind, path, value] = effect;
    if (kind !== 'set') return effect;
    if (path.join() === 'sheet,acted') return [kind, ['sheet', 'turnCounted'], value];
    const isWhole = path.join() === 'sheet' && isData(value) && value.acted === true;
    return isWhole ? [kind, path, { ...value, turnCounted: true }] : effect;
  });
  return { ...entry, effects };
}
