import type { ReactNode } from 'react';
import type { LogId } from '../../log/ids';
import { tableNow } from '../../store/state';
import { targetLogs, wieldersLike, type Attack } from '../../table/attacks/attack';
import { modeOf } from '../../table/attacks/options';
import { GM_PICKS, isLostToSight } from '../../table/attacks/targets';
import { numberOf } from '../../table/foes';
import { characterView, isRunHere, type CharacterView } from '../../table/views';
import { INPUT_LOOK, Switch } from '../../ui/form/inputs';
import { Hint } from '../../ui/Page';
import { BodyChart } from '../status/BodyChart';
import { aimedAt } from '../pad/open-attack';
import { sidesInSight, sidesOf } from './sides';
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
  showsRare: boolean;
  onChange: (attack: Attack) => void;
}

/** Whom a weapon is aimed at and, for a group of foes, which of them holds it. */
export function Aiming({
  attack,
  attacker,
  isOnBoard,
  showsRare,
  onChange,
}: AimingProps): ReactNode {
  const { system, character, party } = attacker;
  const chosen = targetLogs(attack).filter((log) => !isLostToSight(attacker, log));
  const isBlast = attack.weapon && system.attacks.isBlast?.(attack.weapon);
  const spread = modeOf(attacker, attack)?.spread ?? (isBlast ? 'area' : undefined);
  const known = isRunHere(tableNow(), attacker.log)
    ? sidesOf(tableNow(), character.party, isBlast ? undefined : attacker.log)
    : sidesInSight(tableNow(), attacker);
  const sides = (party ? known : []).filter(
    ({ isRare, targets }) =>
      !isRare || showsRare || targets.some(({ log }) => chosen.includes(log)),
  );
  const victim = isOnBoard && chosen.length === 1 && characterView(tableNow(), chosen[0] as LogId);
  const wielders = wieldersLike(tableNow(), attacker);

  return (
    <div className="-m-1 flex min-h-0 flex-col gap-2 p-1 md:tall:grow *:shrink-0 empty:hidden md:tall:overflow-y-auto">
      <TargetPicker
        {...{ sides, chosen }}
        takesSeveral={spread !== undefined || chosen.length > 1}
        onChange={(logs) => onChange(aimedAt(attack, attacker, logs))}
      />
      {sides.length > 0 && spread && !chosen.includes(GM_PICKS) && <Hint>{SPREADS[spread]}</Hint>}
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
      {victim && victim.status.regions.length > 0 && (
        <div className="hidden grow md:tall:flex">
          <BodyChart status={victim.status} lit={attack.input.location as string | undefined} />
        </div>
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
