import type { Data } from '../../engine/fields';
import type { System } from '../../engine/system';
import type { LogId } from '../../log/ids';
import { outsidersSetting, withOutsider } from '../medics';
import { writeSetting } from './settings';

/** Keeps, on this device, the numbers that were typed for a medic from outside the party. */
export function rememberOutsider(system: System, log: LogId, role: string, numbers: Data): void {
  void writeSetting(outsidersSetting(log), withOutsider(system, log, role, numbers));
}
