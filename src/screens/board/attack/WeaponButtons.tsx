import type { ReactNode } from 'react';
import { weaponsOf, type Weapon } from '../../../engine/fight';
import { wieldersLike } from '../../../table/attacks/attack';
import { tableNow } from '../../../store/state';
import { useCharacter } from '../../../store/views';
import { characterView, isInCrowd, type CharacterView } from '../../../table/views';
import { Button } from '../../../ui/Button';
import { takeAim, useOverlay, type Aiming } from '../parts/overlay';
import { AllAttackButton } from './AllAttackButton';
import { openArea } from './AreaDialog';
import { TopBar } from './TopBar';

interface WeaponButtonsProps {
  /** The character, or any foe of the group. */
  view: CharacterView;
  /** The character's name or the group's. */
  owner: string;
  /** The rest are offered once one of these has been tapped. */
  most: number;
}

/** The first of an attack's three touches. The next tap on a card or a tile is its target. */
export function WeaponButtons({ view, owner, most }: WeaponButtonsProps): ReactNode {
  const { log, character } = view;
  const held = useOverlay(({ aiming }) => {
    const group = characterView(tableNow(), aiming?.attacker ?? '')?.character.group;
    const isTheirs = aiming?.attacker === log || (group && group === character.group);
    return isTheirs ? aiming?.weapon.id : undefined;
  });

  function toggle(weapon: Weapon): void {
    const [wielder] = wieldersLike(tableNow(), view);
    takeAim(wielder && weapon.id !== held ? { attacker: wielder.log, weapon } : undefined);
  }

  const buttons = weaponsOf(character.sheet)
    .slice(0, most)
    .map((weapon) => (
      <Button
        key={weapon.id}
        once
        look="quiet"
        aria-pressed={weapon.id === held}
        data-weapon
        className="max-w-36 min-w-min! border! border-accent/70! text-accent! aria-pressed:bg-accent aria-pressed:text-page!"
        onClick={() => toggle(weapon)}
      >
        <span className="line-clamp-2 max-w-28 min-w-8 wrap-normal">{weapon.name}</span>
        <span className="sr-only">: attack by {owner}</span>
      </Button>
    ));
  return (
    <>
      {buttons}
      {isInCrowd(view) && <AllAttackButton view={view} />}
    </>
  );
}

/** Says what the next tap will do, for as long as a weapon waits for its target. */
export function AimingBar({ aiming: { attacker, weapon } }: { aiming: Aiming }): ReactNode {
  const view = useCharacter(attacker);
  if (!view) return null;
  const others = weaponsOf(view.character.sheet).filter(({ id }) => id !== weapon.id);
  // The GM is told that the attacker is Stunned, say, and may still allow the attack.
  const { readiness } = view.status;

  return (
    <TopBar
      heading={`${view.character.name}, ${weapon.name}: tap a target`}
      detail={
        <>
          {view.system.attacks.describe(weapon, view.rules.options)}{' '}
          {readiness.severity !== undefined && (
            <b data-severity={readiness.severity} className="ml-2 text-tone">
              {readiness.label}
            </b>
          )}
        </>
      }
    >
      {others.map((other) => (
        <Button key={other.id} once onClick={() => takeAim({ attacker, weapon: other })}>
          {other.name}
        </Button>
      ))}
      <Button once onClick={() => openArea(view.character.party)}>
        Several targets
      </Button>
    </TopBar>
  );
}
