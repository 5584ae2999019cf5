import { notify } from '../../ui/Toast';
import type { openNow } from './opening';

export type { ActionOptions } from './opening';

/** Any screen opens an action from here, and `ActionHost` shows it. A sheet is drawn without the pad's code. */
export function openAction(...request: Parameters<typeof openNow>): void {
  void import('./opening').then(
    (opening) => opening.openNow(...request),
    () => notify('This part of the app has not been downloaded. Reload once there is a network.'),
  );
}
