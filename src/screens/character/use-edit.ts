import { useState } from 'react';
import { apply, difference, type Effect } from '../../engine/effects';
import type { Data } from '../../engine/fields';
import { writeSetting } from '../../store/commands/settings';
import { readSetting, type Setting } from '../../store/settings';
import type { CharacterView } from '../../table/views';
import type { Draft } from '../../ui/form/draft';

export interface Edited {
  name: string;
  sheet: Data;
  note: string;
}

/** Only what was changed is kept, so that a hit taken before the next visit is not written over. */
interface Unsaved {
  name?: string;
  effects: Effect[];
  note: string;
}

function unsavedEdit(log: string): Setting<Unsaved | undefined> {
  return { key: `unsaved edit ${log}`, initial: undefined };
}

export function hasUnsavedEdit(log: string): boolean {
  return readSetting(unsavedEdit(log)) !== undefined;
}

/** As `useDraft`, for an edit that outlasts a reload too, and whatever befalls the sheet meanwhile. */
export function useEdit({
  log,
  system,
  character,
}: CharacterView): [Edited, (changes: Partial<Edited>) => void, Draft] {
  const kept = unsavedEdit(log);
  const [earlier, setEarlier] = useState(() => readSetting(kept));
  const [edited, setEdited] = useState<Edited>(() => ({
    name: earlier?.name ?? character.name,
    sheet: apply(system.sheet, character.sheet, earlier?.effects ?? []),
    note: earlier?.note ?? '',
  }));

  function change(changes: Partial<Edited>): void {
    const next = { ...edited, ...changes };
    const name = next.name === character.name ? undefined : next.name;
    const effects = difference(system.sheet, character.sheet, next.sheet, true);
    const isChanged = name !== undefined || effects.length > 0 || next.note !== '';
    setEdited(next);
    void writeSetting(kept, isChanged ? { name, effects, note: next.note } : undefined);
  }

  function discard(): void {
    setEarlier(undefined);
    change({ name: character.name, sheet: character.sheet, note: '' });
  }

  const forget = (): void => void writeSetting(kept, undefined);
  return [edited, change, { isResumed: earlier !== undefined, forget, discard }];
}
