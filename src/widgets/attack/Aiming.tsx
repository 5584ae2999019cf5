import type { ReactNode } from 'react';
import type { LogId } from '../../log/ids';
import { tableNow } from '../../store/state';
import { targetLogs, wieldersLike, type Attack } from '../../table/attacks/attack';
import { modeOf } from '../../table/attacks/options';
import { numberOf } from '../../table/foes';
import type { CharacterView } from '../../table/views';
import { INPUT_LOOK, Switch } from '../../ui/inputs';
import { Hint } from '../../ui/Page';
import { sidesOf } from './sides';
import { TargetPicker } from './TargetPicker';

const SPREADS = {
  burst: 'Tap more targets to spread the burst. Its hits go to each in turn.',
  random: 'Tap all who are under fire. Each hit finds one at random.',
  area: 'Tap all who are caught.',
};

interface AimingProps {
  attack: Attack;
  attacker: CharacterView;
  isOnBoard: boolean;
  onAim: (targets: LogId[]) => void;
  onChange: (attack: Attack) => void;
}

/** Whom a weapon is aimed at and, for a group of foes, which of them holds it. */
export function Aiming({ attack, attacker, isOnBoard, onAim, onChange }: AimingProps): ReactNode {
  const { system, character, party } = attacker;
  const chosen = targetLogs(attack);
  const isBlast = attack.weapon && system.attacks.isBlast?.(attack.weapon);
  const spread = modeOf(attacker, attack)?.spread ?? (isBlast ? 'area' : undefined);
  const sides = party ? sidesOf(tableNow(), character.party, attacker.log) : [];
  const wielders = wieldersLike(tableNow(), attacker);

  return (
    <div className="-m-1 flex min-h-0 flex-col gap-2 p-1 *:shrink-0 empty:hidden md:tall:overflow-y-auto">
      <TargetPicker
        {...{ sides, chosen }}
        takesSeveral={spread !== undefined || chosen.length > 1}
        onChange={onAim}
      />
      {sides.length > 0 && spread && <Hint>{SPREADS[spread]}</Hint>}
      {!spread && chosen.length > 1 && <Hint>Each target gets an attack of their own.</Hint>}
      {isOnBoard && wielders.length > 1 && (
        <label className="flex items-center justify-between gap-2 text-sm font-semibold">
          Attacker
          <select
            className={`${INPUT_LOOK} w-48! px-1!`}
            value={attacker.log}
            onChange={({ target }) => onChange({ ...attack, attacker: target.value })}
          >
            {wielders
              .toSorted((one, other) => numberOf(one.log) - numberOf(other.log))
              .map((each) => (
                <option key={each.log} value={each.log}>
                  {each.character.name} · {each.status.brief}
                </option>
              ))}
          </select>
        </label>
      )}
      {isOnBoard && !party?.fight && (
        <Switch
          label="Starts a fight"
          value={attack.startsFight}
          onChange={(startsFight) => onChange({ ...attack, startsFight })}
        />
      )}
    </div>
  );
}
