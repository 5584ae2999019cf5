/** What belongs to this device alone: preferences, drafts, pairings. None of it is in a log. */
import { useStore } from './state';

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
