import { useCallback, type ReactNode } from 'react';
import { modeOf, type Conditions } from '../../engine/deadliness/attack';
import type { Character } from '../../log/records/character';
import { oddsAgainstEach, type Armed } from '../../store/queries/deadliness';
import { Hint } from '../../ui/Page';
import { useSlices } from '../../widgets/use-slices';
import { ChanceChart } from './ChanceChart';

interface WeaponOddsProps {
  conditions: Conditions;
  armed: Armed;
  characters: Character[];
}

export function WeaponOdds({ conditions, armed, characters }: WeaponOddsProps): ReactNode {
  const { found = [] } = useSlices(
    useCallback(
      () =>
        oddsAgainstEach(
          conditions,
          armed,
          characters.map(({ sheet }) => sheet),
        ),
      [conditions, armed, characters],
    ),
  );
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
