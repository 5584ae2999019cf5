/** The one dialog that is open on the board. Cards open it from here, and so need no callbacks. */
import { create } from 'zustand';
import { fairDie } from '../../../device/dice';
import type { LogId } from '../../../log/ids';
import {
  hitAt,
  inputFor,
  openingHits,
  type Attack,
  type Hit,
} from '../../../store/commands/board/attacks';
import { readSetting, type Setting } from '../../../store/settings';
import { writeSetting } from '../../../store/commands/settings';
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

export const useOverlay = create<{ panel?: Panel; attack?: Attack }>(() => ({}));

const halfEntered: Setting<{ party: LogId; attack: Attack } | null> = {
  key: 'halfEnteredAttack',
  initial: null,
};

export function forgetAttack(): void {
  if (readSetting(halfEntered)) void writeSetting(halfEntered, undefined);
}

export function openPanel(panel: Panel | undefined): void {
  useOverlay.setState({ panel, attack: undefined });
  forgetAttack();
}

export function closeOverlay(): void {
  openPanel(undefined);
}

export function showAttack(attack: Attack): void {
  useOverlay.setState({ panel: undefined, attack });
  const party = characterView(attack.hits[0]?.log ?? '')?.character.party;
  if (party) void writeSetting(halfEntered, { party, attack });
}

/** For a board that is opening: brings back the attack that was being typed when it was closed. */
export function resetOverlay(party: LogId): void {
  const kept = readSetting(halfEntered);
  useOverlay.setState({
    panel: undefined,
    attack: kept?.party === party ? kept.attack : undefined,
  });
}

export function openAttack(hits: Hit[]): void {
  const [first] = hits;
  const view = first && characterView(first.log);
  if (!view) return;
  const input = inputFor(first, startingInput(view, view.system.actions.hit));
  showAttack({ input, hits, startsFight: true });
}

/** With no location, the app rolls one. */
export function aimAt(log: LogId, location?: string): void {
  const view = characterView(log);
  if (view) openAttack(location ? [hitAt(log, location)] : openingHits([view], fairDie));
}
