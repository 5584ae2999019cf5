import type { ReactNode } from 'react';
import { PRESETS_NOTE } from '../../engine/fight';
import type { System } from '../../engine/system';
import type { LogId } from '../../log/ids';
import { useStore } from '../../store/state';
import { storedItems } from '../../table/library';
import { Details } from '../../ui/Details';
import { Hint, Panel } from '../../ui/Page';
import { Shelf } from './Shelf';

const KINDS = ['armour', 'traits', 'weapons'] as const;

/** A group's own weapons, armour and traits, and its changes to the presets. */
export function GearShelves({ log, system }: { log: LogId; system: System }): ReactNode {
  const count = useStore(
    (state) => KINDS.flatMap((kind) => storedItems(state, log, kind).flat()).length,
  );
  return (
    <Panel title="The group’s own gear">
      <Hint>
        {PRESETS_NOTE} Pick one here to change it for the whole group, or make up your own. Those
        who already have a copy keep theirs.
      </Hint>
      <Details title={`Armour, traits and weapons (${count})`}>
        {KINDS.map((kind) => (
          <Shelf key={kind} {...{ system, log, kind }} />
        ))}
      </Details>
    </Panel>
  );
}
