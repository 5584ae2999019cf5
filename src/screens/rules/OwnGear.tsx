import type { ReactNode } from 'react';
import { PRESETS_NOTE } from '../../engine/fight';
import type { System } from '../../engine/system';
import type { LogId } from '../../log/ids';
import type { LibraryItem, LibraryKind, Rules } from '../../log/records/rules';
import { changeRules } from '../../store/commands/rules';
import { Details } from '../../ui/Details';
import { Hint, Panel } from '../../ui/Page';
import { notify } from '../../ui/Toast';
import { ItemList } from '../../widgets/form/ItemList';

interface OwnGearProps {
  log: LogId;
  system: System;
  rules: Rules;
}

/** A group's own weapons, armour and traits, and its changes to the presets. */
export function OwnGear({ log, system, rules }: OwnGearProps): ReactNode {
  const { library } = rules;

  async function change(kind: LibraryKind, items: LibraryItem[]): Promise<void> {
    const changed = { ...rules, library: { ...library, [kind]: items } };
    if (await changeRules(log, `The group’s own ${kind}`, changed)) notify('Saved.');
  }

  return (
    <Panel title="The group’s own gear">
      <Hint>
        {PRESETS_NOTE} Pick one here to change it for the whole group, or make up your own. Those
        who already have a copy keep theirs.
      </Hint>
      <Details title={`Armour, traits and weapons (${Object.values(library).flat().length})`}>
        {(['armour', 'traits', 'weapons'] as const).map((kind) => (
          <ItemList
            key={kind}
            isLibrary
            {...{ system, kind }}
            rulesLog={log}
            items={library[kind]}
            onChange={(items) => void change(kind, items)}
          />
        ))}
      </Details>
    </Panel>
  );
}
