import { dequal } from 'dequal/lite';
import type { Action } from '../../engine/action';
import type { Data } from '../../engine/fields';
import type { Weapon } from '../../engine/fight';
import { systemIdOf, type LogId } from '../../log/ids';
import { readSetting, type Setting } from '../../store/settings';
import { writeSetting } from '../../store/commands/settings';
import { describeInput } from './inputs';

/** An attack that fills in the pad with one tap. */
export type Preset = { label: string; input: Data; weapon?: Weapon };

const MOST_RECENT = 3;

function recentSetting(log: LogId): Setting<Preset[]> {
  return { key: `recent attacks ${systemIdOf(log)}`, initial: [] };
}

export function recentAttacks(log: LogId): Preset[] {
  return readSetting(recentSetting(log));
}

export function noteAttack(log: LogId, hit: Action, { location, ...whole }: Data): void {
  // A chip brings back only what its label tells.
  const shown = Object.entries(whole).filter(([name]) => !hit.input.fields[name]?.hidden);
  const input = Object.fromEntries(shown);
  const label = describeInput(hit.input, input);
  const others = recentAttacks(log).filter((attack) => !dequal(attack.input, input));
  if (label)
    void writeSetting(recentSetting(log), [{ label, input }, ...others].slice(0, MOST_RECENT));
}
