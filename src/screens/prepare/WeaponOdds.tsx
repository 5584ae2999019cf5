import { useMemo, type ReactNode } from 'react';
import { modeOf, type Conditions } from '../../table/deadliness/attack';
import type { Character } from '../../log/records/character';
import type { Armed } from '../../store/queries/deadliness';
import { withSystemId } from '../../systems/registry';
import { Hint } from '../../ui/Page';
import { useWork } from '../../widgets/use-work';
import type { Given } from '../../worker/thread';
import { ChanceChart } from './ChanceChart';

interface WeaponOddsProps {
  conditions: Conditions;
  armed: Armed;
  characters: Character[];
}

export function WeaponOdds({ conditions, armed, characters }: WeaponOddsProps): ReactNode {
  const job = useMemo(
    (): Given<'weaponOdds'> => [
      withSystemId(conditions),
      armed,
      characters.map(({ sheet }) => sheet),
    ],
    [conditions, armed, characters],
  );
  const { progress = [], result: found = progress } = useWork('weaponOdds', job);
  const title = `${armed.foes.name}: ${armed.weapon.name}`;
  const facts = conditions.system.attacks.describe(armed.weapon, conditions.options);

  return (
    <div className="border-t border-line/30 pt-2">
      <h3 className="font-display text-lg font-semibold">{title}</h3>
      <Hint>
        {facts} · {modeOf(conditions, armed)?.label ?? 'No attack roll'}
      </Hint>
      <ChanceChart
        label={title}
        rows={characters.map(({ name }, index) => ({ heading: name, outcomes: found[index] }))}
      />
    </div>
  );
}
