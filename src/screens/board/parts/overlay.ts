/** The one dialog that is open on the board. Cards open it from here, and so need no callbacks. */
import { create } from 'zustand';
import { fairDie } from '../../../device/dice';
import type { LogId } from '../../../log/ids';
import {
  attackBatch,
  hitAt,
  inputFor,
  openingHits,
  type Hit,
} from '../../../store/commands/board/attacks';
import { openRun } from '../../../store/commands/runs';
import { characterView } from '../../../store/views';
import { startingInput } from '../../../widgets/pad/inputs';

export type Panel =
  | 'menu'
  | 'members'
  | 'newCharacter'
  | 'notes'
  | 'party'
  | 'presets'
  | 'addFoes'
  | 'area'
  | 'endFight'
  | 'downtime';

export const useOverlay = create<{ panel?: Panel }>(() => ({}));

export function openPanel(panel: Panel | undefined): void {
  useOverlay.setState({ panel });
}

export function closeOverlay(): void {
  openPanel(undefined);
}

export function openAttack(hits: Hit[]): void {
  const [first] = hits;
  const view = first && characterView(first.log);
  if (!view) return;
  const input = inputFor(first, startingInput(view, view.system.actions.hit));
  closeOverlay();
  openRun(attackBatch(view.character.party, { input, hits, startsFight: true }));
}

/** With no location, the app rolls one. */
export function aimAt(log: LogId, location?: string): void {
  const view = characterView(log);
  if (view) openAttack(location ? [hitAt(log, location)] : openingHits([view], fairDie));
}
