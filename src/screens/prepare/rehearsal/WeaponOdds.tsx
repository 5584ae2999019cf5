import { useMemo, type ReactNode } from 'react';
import { weaponsOf, type Weapon } from '../../../engine/fight';
import type { System } from '../../../engine/system';
import { foeSheet } from '../../../log/records/encounters';
import type { Cast, Group } from '../../../table/rehearsal/cast';
import { Details } from '../../../ui/Details';
import { Hint, Panel } from '../../../ui/Page';
import { useWork } from '../../../widgets/use-work';
import type { Given } from '../../../worker/thread';
import { ChanceChart } from './ChanceChart';

interface WeaponOddsProps {
  system: System;
  cast: Cast;
}

/** Each weapon is worked out only when it is opened. */
export function WeaponOdds({ system, cast }: WeaponOddsProps): ReactNode {
  return (
    <Panel title="One attack with each weapon">
      <div>
        {cast.groups.flatMap((group, place) =>
          weaponsOf(foeSheet(system, group)).map((weapon, index) => (
            <Details key={`${place} ${index}`} title={`${group.name}: ${weapon.name}`}>
              <OneWeapon system={system} cast={cast} group={group} weapon={weapon} />
            </Details>
          )),
        )}
      </div>
      <Hint>
        Each bar is the worst hit of one whole attack, which the target meets as best they can. An
        attack with no roll is taken to hit.
      </Hint>
    </Panel>
  );
}

function OneWeapon(props: WeaponOddsProps & { group: Group; weapon: Weapon }): ReactNode {
  const { system, cast, group, weapon } = props;
  const job = useMemo(
    (): Given<'weaponOdds'> => [{ ...cast, groups: [{ ...group, count: 1 }] }, weapon.id],
    [cast, group, weapon.id],
  );
  const { progress = [], result: found = progress } = useWork('weaponOdds', job);
  return (
    <div>
      <Hint>{system.attacks.describe(weapon, cast.rules.options)}</Hint>
      <ChanceChart
        label={`${group.name}: ${weapon.name}`}
        rows={cast.members.map(({ name }, index) => ({ heading: name, outcomes: found[index] }))}
      />
    </div>
  );
}
