import type { ReactNode } from 'react';
import { signed } from '../../engine/words';
import { tableNow } from '../../store/state';
import { changedAttack, type Attack } from '../../table/attacks/attack';
import { chipsOf, modesOf, withChip } from '../../table/attacks/options';
import { characterView, type CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { Hint } from '../../ui/Page';
import { ButtonGroup } from '../../ui/Segmented';
import { Option } from './Option';

interface MannerProps {
  attack: Attack;
  attacker: CharacterView;
  showsRare: boolean;
  onShowRare: (showsRare: boolean) => void;
  onChange: (attack: Attack) => void;
}

/** Whether the mode or a chip, such as a called shot, wants a location named. */
export function needsLocation(attack: Attack): boolean {
  const mode = modesOf(tableNow(), attack).find(({ id }) => id === attack.mode);
  const lit = chipsOf(tableNow(), attack).filter(({ isLit }) => isLit);
  return [mode, ...lit].some((each) => each?.needsLocation);
}

/** How the attack is made: its mode, the chips that change its roll, and where it is aimed. */
export function Manner(props: MannerProps): ReactNode {
  const { attack, attacker, showsRare, onShowRare } = props;
  const modes = modesOf(tableNow(), attack);
  const shownModes = modes.filter(({ id, rare }) => showsRare || !rare || id === attack.mode);
  const chips = chipsOf(tableNow(), attack).filter(
    ({ id, likely, isLit }) => showsRare || likely || isLit || id in attack.chips,
  );
  const { location } = attacker.system.actions.hit.input.fields;
  const target = characterView(tableNow(), attack.targets[0]?.log ?? '');
  const aimedAt = attack.input.location;
  const isUnrolled = attack.mode === undefined;
  const showsLocation =
    attacker.status.regions.length > 0 &&
    (needsLocation(attack) ||
      aimedAt !== undefined ||
      (isUnrolled && (showsRare || modes.length === 0)));

  /** A location that was named for a called shot goes with it, or it would be hit for nothing. */
  function change(next: Attack): void {
    const isCalledOff = needsLocation(attack) && !needsLocation(next);
    props.onChange(isCalledOff ? changedAttack(next, { location: undefined }) : next);
  }

  return (
    <>
      {modes.length > 0 && (shownModes.length > 1 || showsRare || isUnrolled) && (
        <ButtonGroup label="Mode">
          {shownModes.map(({ id, label, detail }) => (
            <Option
              key={id}
              {...{ label, detail }}
              isOn={id === attack.mode}
              onClick={() => change({ ...attack, mode: id })}
            />
          ))}
          {(showsRare || isUnrolled) && (
            <Option
              label="No roll"
              detail="It simply hits"
              isOn={isUnrolled}
              onClick={() => change({ ...attack, mode: undefined })}
            />
          )}
        </ButtonGroup>
      )}
      {modes.length === 0 && attacker.system.attacks.modes && (
        <Hint>
          There is no attack roll, since their sheet has no skill for this weapon. Edit sets one.
        </Hint>
      )}
      <ButtonGroup label="Circumstances">
        {chips.map(({ id, label, modifier, isLit }) => (
          <Option
            key={id}
            label={label}
            detail={signed(modifier)}
            isOn={isLit}
            onClick={() => change(withChip(tableNow(), attack, id))}
          />
        ))}
        <Button aria-expanded={showsRare} onClick={() => onShowRare(!showsRare)}>
          {showsRare ? 'Less' : 'More'}
        </Button>
      </ButtonGroup>
      {showsLocation && location?.kind === 'choice' && (
        <ButtonGroup
          showLabel
          label={needsLocation(attack) ? 'Aimed at' : 'Where it hits, if that is not rolled'}
        >
          {(target ?? attacker).status.regions.map(({ id, label }) => (
            <Option
              key={id}
              label={label}
              isOn={id === aimedAt}
              onClick={() =>
                props.onChange(changedAttack(attack, { location: id === aimedAt ? undefined : id }))
              }
            />
          ))}
        </ButtonGroup>
      )}
    </>
  );
}
