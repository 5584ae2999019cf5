/** What belongs to this device alone: preferences, drafts, pairings. None of it is in a log. */
import { database } from './storage/database';
import { useStore } from './state';
import { tellOtherTabs } from './storage/tabs';

export interface Setting<Value> {
  key: string;
  initial: Value;
}

export const showGore: Setting<boolean> = { key: 'showGore', initial: true };
export const authorName: Setting<string> = { key: 'authorName', initial: '' };
/** Where the app opens: the sheet or board that was last in use. */
export const lastPlace: Setting<string> = { key: 'lastPlace', initial: '' };

export function readSetting<Value>({ key, initial }: Setting<Value>): Value {
  return (useStore.getState().settings[key] as Value | undefined) ?? initial;
}

export function useSetting<Value>({ key, initial }: Setting<Value>): Value {
  return useStore((state) => state.settings[key] as Value | undefined) ?? initial;
}

/** Takes effect at once, and says whether it reached the disk. `undefined` clears it. */
export async function writeSetting<Value>(
  { key }: Setting<Value>,
  value: Value | undefined,
): Promise<boolean> {
  useStore.setState(({ settings }) => ({ settings: { ...settings, [key]: value } }));
  try {
    await (value === undefined
      ? database.settings.delete(key)
      : database.settings.put({ key, value }));
    tellOtherTabs({ setting: key });
    return true;
  } catch {
    return false;
  }
}
