/** Any screen opens an action from here, and `ActionHost` shows it. A sheet is drawn without the pad's code. */
import { notify } from '../../ui/Toast';
import type * as Opening from './opening';

export type { ActionOptions } from './opening';

function withPad(open: (opening: typeof Opening) => void): void {
  void import('./opening').then(open, () =>
    notify('This part of the app has not been downloaded. Reload once there is a network.'),
  );
}

export function openAction(...request: Parameters<typeof Opening.openNow>): void {
  withPad(({ openNow }) => openNow(...request));
}

export function attackWith(...request: Parameters<typeof Opening.openOwnWeapon>): void {
  withPad(({ openOwnWeapon }) => openOwnWeapon(...request));
}
