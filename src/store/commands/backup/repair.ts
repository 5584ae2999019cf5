import { foldEverythingAgain } from '../../storage/repair';

/** Works every sheet out again from its log. No event is changed. */
export function repairSheets(): Promise<void> {
  return foldEverythingAgain();
}
