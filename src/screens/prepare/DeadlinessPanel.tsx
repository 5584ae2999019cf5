import { useMemo, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { ATTACKS_PLAYED, modeOf, type Conditions } from '../../table/deadliness/attack';
import type { Character } from '../../log/records/character';
import type { Encounter } from '../../log/records/encounters';
import { systemIdOf, type LogId } from '../../log/ids';
import { everyWeapon } from '../../store/queries/deadliness';
import { useStore } from '../../store/state';
import { useSystem } from '../../store/views';
import { seatedMembers } from '../../table/party';
import { partyRecord } from '../../table/views';
import { Details } from '../../ui/Details';
import { Switch } from '../../ui/inputs';
import { Hint, Panel } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';
import { WeaponOdds } from './WeaponOdds';
import { WholeFight } from './WholeFight';

/** Any further weapons are worked out only when they are opened. */
const WEAPONS_SHOWN = 6;
const HIT_RATES: [number, string][] = [
  [25, '1 in 4'],
  [50, 'Half'],
  [75, '3 in 4'],
  [100, 'Always'],
];

export function DeadlinessPanel({
  party,
  encounter,
}: {
  party: LogId;
  encounter: Encounter;
}): ReactNode {
  const system = useSystem(systemIdOf(party));
  const rules = useStore((state) => partyRecord(state, party)?.rules);
  const living = useStore(
    useShallow((state) =>
      seatedMembers(state, party)
        .map((log) => state.snapshots[log]?.record as Character)
        .filter(({ sheet }) => !sheet.dead),
    ),
  );
  const [isRapid, setRapid] = useState(false);
  const [hasReserve, setHasReserve] = useState(false);
  const [percentHitting, setPercentHitting] = useState(100);

  const conditions = useMemo((): Conditions => {
    const { options = system.options.initial, tableSets = [] } = rules ?? {};
    return { system, options, tableSets, isRapid, percentHitting };
  }, [system, rules, isRapid, percentHitting]);
  const weapons = useMemo(() => everyWeapon(system, encounter.groups), [system, encounter]);
  const fighting = useMemo(
    () => encounter.groups.filter(({ inReserve }) => hasReserve || !inReserve),
    [encounter, hasReserve],
  );

  if (living.length === 0 || weapons.length === 0) {
    return (
      <Panel title="How deadly is it?">
        <Hint>
          {living.length === 0
            ? 'Once the party has characters, this shows what the foes could do to them.'
            : 'Give the foes a weapon, and this shows what it could do to each character.'}
        </Hint>
      </Panel>
    );
  }

  const hasRates = weapons.some(({ sheet, weapon }) =>
    system.attacks
      .modes?.(weapon, sheet, conditions.options)
      .some(({ spread }) => spread === 'burst'),
  );
  const odds = weapons.map((armed, index) => (
    <WeaponOdds key={index} conditions={conditions} armed={armed} characters={living} />
  ));
  return (
    <>
      <Panel title="How deadly is it?">
        <div className="columns-min-56 gap-x-3 empty:hidden">
          {hasRates && (
            <Switch label="They attack at their highest rate" value={isRapid} onChange={setRapid} />
          )}
          {encounter.groups.some(({ inReserve }) => inReserve) && (
            <Switch
              label="The reserve is in from the start"
              value={hasReserve}
              onChange={setHasReserve}
            />
          )}
        </div>
        {weapons.some((armed) => !modeOf(conditions, armed)) && (
          <div className="flex flex-col gap-1">
            <Segmented
              showLabel
              label="How often an attack with no roll hits"
              options={HIT_RATES}
              value={percentHitting}
              onChange={setPercentHitting}
            />
            <Hint>
              Such a hit gains nothing from a good roll. Where the rules let you give the foes a
              skill, the figures are truer with one.
            </Hint>
          </div>
        )}
        <WholeFight conditions={conditions} groups={fighting} characters={living} />
      </Panel>
      <Panel title="One attack with each weapon">
        {odds.slice(0, WEAPONS_SHOWN)}
        {odds.length > WEAPONS_SHOWN && (
          <Details title={`The other weapons (${odds.length - WEAPONS_SHOWN})`}>
            {odds.slice(WEAPONS_SHOWN)}
          </Details>
        )}
        <Hint>
          Each bar is the worst hit of one whole attack, which the target meets as best they can. It
          is estimated from {ATTACKS_PLAYED.toLocaleString('en')} attacks, and is good to about 3
          points in 100.
        </Hint>
      </Panel>
    </>
  );
}
