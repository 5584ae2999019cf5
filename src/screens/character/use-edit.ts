import { useState } from 'react';
import { apply, difference, type Effect } from '../../engine/effects';
import type { Data } from '../../engine/fields';
import { writeSetting } from '../../store/commands/settings';
import { readSetting, type Setting } from '../../store/settings';
import type { CharacterView } from '../../table/views';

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

interface Edit {
  edited: Edited;
  /** It began with changes that an earlier visit left unsaved. */
  isResumed: boolean;
  change: (changes: Partial<Edited>) => void;
  /** Goes back to the sheet as it was opened, and keeps nothing. */
  forget: () => void;
}

function unsavedEdit(log: string): Setting<Unsaved | undefined> {
  return { key: `unsaved edit ${log}`, initial: undefined };
}

export function hasUnsavedEdit(log: string): boolean {
  return readSetting(unsavedEdit(log)) !== undefined;
}

/** An edit that outlasts Back and a reload, until it is saved or discarded. */
export function useEdit({ log, system, character }: CharacterView): Edit {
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

  function forget(): void {
    setEarlier(undefined);
    change({ name: character.name, sheet: character.sheet, note: '' });
  }

  return { edited, isResumed: earlier !== undefined, change, forget };
}
