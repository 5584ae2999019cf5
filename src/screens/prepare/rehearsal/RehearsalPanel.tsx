import { useMemo, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { weaponsOf } from '../../../engine/fight';
import type { System } from '../../../engine/system';
import { systemIdOf, type LogId } from '../../../log/ids';
import type { Character } from '../../../log/records/character';
import { foeSheet, type PreparedFoes } from '../../../log/records/encounters';
import type { Rules } from '../../../log/records/rules';
import { useStore } from '../../../store/state';
import { useSystem } from '../../../store/views';
import { seatedMembers } from '../../../table/party';
import { partyRecord } from '../../../table/views';
import { Switch } from '../../../ui/form/inputs';
import { Hint, Panel } from '../../../ui/Page';
import { Segmented } from '../../../ui/Segmented';
import { WeaponOdds } from './WeaponOdds';
import { Changes } from './Changes';
import { fightsFor, type EncounterCast, type Tried } from './conduct';
import { Headline } from './Headline';
import { Risks } from './Risks';
import { Tactics, Unarmed } from './Tactics';
import { useRehearsal } from './use-rehearsal';

const TITLE = 'Rehearse this fight';
const HIT_RATES: [number, string][] = [
  [25, '1 in 4'],
  [50, 'Half'],
  [75, '3 in 4'],
  [100, 'Always'],
];

interface RehearsalPanelProps {
  party: LogId;
  groups: PreparedFoes[];
  /** `label` says what has changed. */
  onChange(groups: PreparedFoes[], label: string): void;
}

export function RehearsalPanel({ party, groups, onChange }: RehearsalPanelProps): ReactNode {
  const system = useSystem(systemIdOf(party));
  const rules = useStore((state) => partyRecord(state, party)?.rules) as Rules;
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
  const cast = useMemo(
    (): EncounterCast => ({
      system: systemIdOf(party),
      rules: { options: rules.options, tableSets: rules.tableSets },
      members: living.map(({ name, sheet }) => ({ name, sheet })),
      groups: groups.filter(({ inReserve }) => hasReserve || !inReserve),
      isRapid,
      percentHitting,
    }),
    [party, rules, living, groups, hasReserve, isRapid, percentHitting],
  );

  if (living.length === 0 || groups.every(({ weapons }) => weapons.length === 0)) {
    return (
      <Panel title={TITLE}>
        <Hint>
          {living.length === 0 ? 'Once the party has characters' : 'Once the foes have a weapon'},
          this plays the fight many times, and shows how it would go.
        </Hint>
      </Panel>
    );
  }

  /** A reserve that was left out of the rehearsal stays as it is. */
  function make(change: Tried): void {
    const changed = groups.flatMap((group) =>
      cast.groups.includes(group) ? change.groups.filter(({ id }) => id === group.id) : group,
    );
    onChange(changed, change.label);
  }

  const modesOf = (sheet: Character['sheet']): { spread?: string }[][] =>
    weaponsOf(sheet).map((weapon) => system.attacks.modes?.(weapon, sheet, rules.options) ?? []);
  const foesModes = cast.groups.flatMap((group) => modesOf(foeSheet(system, group)));
  const allModes = [...foesModes, ...living.flatMap(({ sheet }) => modesOf(sheet))];
  return (
    <>
      <Panel title={TITLE}>
        <div className="columns-min-56 gap-x-3 empty:hidden">
          {foesModes.flat().some(({ spread }) => spread === 'burst') && (
            <Switch
              label="The foes attack at their highest rate"
              value={isRapid}
              onChange={setRapid}
            />
          )}
          {groups.some(({ inReserve }) => inReserve) && (
            <Switch
              label="The reserve is in from the start"
              value={hasReserve}
              onChange={setHasReserve}
            />
          )}
        </div>
        {allModes.some((modes) => modes.length === 0) && (
          <Segmented
            showLabel
            label="How often an attack with no roll hits"
            options={HIT_RATES}
            value={percentHitting}
            onChange={setPercentHitting}
          />
        )}
        {cast.groups.length > 0 ? (
          <Rehearsal system={system} cast={cast} onMake={make} />
        ) : (
          <Hint>All of these foes are in reserve.</Hint>
        )}
      </Panel>
      <WeaponOdds system={system} cast={cast} />
    </>
  );
}

interface RehearsalProps {
  system: System;
  cast: EncounterCast;
  onMake(change: Tried): void;
}

function Rehearsal({ system, cast, onMake }: RehearsalProps): ReactNode {
  const rehearsed = useRehearsal(cast);
  return (
    <>
      <Unarmed cast={cast} />
      <Headline rehearsed={rehearsed} fights={fightsFor(cast)} canMaim={Boolean(system.maimings)} />
      <Risks outcomes={rehearsed.outcomes} names={cast.members.map(({ name }) => name)} />
      <Changes rehearsed={rehearsed} onMake={onMake} />
      <Tactics system={system} />
    </>
  );
}
