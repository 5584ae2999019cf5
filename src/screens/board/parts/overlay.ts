/** The one dialog that is open on the board. Cards open it from here, and so need no callbacks. */
import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { Weapon } from '../../../engine/fight';
import { isUp } from '../../../engine/status';
import { kindOf, type LogId } from '../../../log/ids';
import { tableNow } from '../../../store/state';
import { withTargetToggled, type Attack } from '../../../table/attacks/attack';
import { characterView, type CharacterView } from '../../../table/views';
import { openHit, openWeapon } from '../../../widgets/pad/open-attack';

/** A weapon that has been tapped, and waits for its target. */
export interface Aiming {
  attacker: LogId;
  weapon: Weapon;
  /** Set for All attack, where each tap adds a character to these orders or takes them out. */
  shared?: Attack;
}

export const useOverlay = create<{ panel?: ReactNode; aiming?: Aiming }>(() => ({}));

/** It takes the place of any other, and puts down any weapon but one whose targets it is to pick. */
export function openPanel(panel: ReactNode, aiming?: Aiming): void {
  useOverlay.setState({ panel, aiming });
}

export function closeOverlay(): void {
  openPanel(undefined);
}

export function takeAim(aiming: Aiming | undefined): void {
  useOverlay.setState({ aiming });
}

/** Opens the pad on these targets, with the weapon that was tapped if there is one. */
export function attackOn(targets: CharacterView[], location?: string): void {
  const [first] = targets;
  if (!first) return;
  const { aiming } = useOverlay.getState();
  const attacker = aiming && characterView(tableNow(), aiming.attacker);
  const { party } = first.character;
  closeOverlay();
  if (attacker)
    openWeapon(
      party,
      attacker,
      aiming.weapon,
      targets.map(({ log }) => log),
    );
  else openHit(party, targets, location ? { location } : {});
}

/** With no location, the app rolls one. */
export function aimAt(log: LogId, location?: string): void {
  const view = characterView(tableNow(), log);
  const { aiming } = useOverlay.getState();
  if (!view) return;
  if (!aiming?.shared) attackOn([view], location);
  else if (kindOf(log) === 'sheet' && isUp(view.status))
    takeAim({ ...aiming, shared: withTargetToggled(aiming.shared, log) });
}
