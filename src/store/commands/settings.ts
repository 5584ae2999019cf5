import type { Setting } from '../settings';
import { useStore } from '../state';
import { database } from '../storage/database';
import { tellOtherTabs } from '../storage/tabs';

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
