import { useState, type ReactNode } from 'react';
import type { TableSet } from '../../engine/action';
import { MOST_SETS, STANDARD_SET, allSets } from '../../engine/system/tables';
import { newId } from '../../store/command';
import { withSet, withoutSet } from '../../files/tables/sets';
import { Button, ButtonRow } from '../../ui/Button';
import { TextDialog } from '../../ui/TextDialog';
import { Hint, Panel } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';
import type { Editing } from './editing';

const LONGEST_NAME = 30;

export function SetsPanel(props: Editing & { onChoose: (id: string) => void }): ReactNode {
  const { stored, set, onSave, onChoose } = props;
  const [naming, setNaming] = useState<TableSet>();
  const sets = allSets(stored);
  if (!onSave && sets.length === 1) return null;

  async function name(named: TableSet): Promise<void> {
    const summary =
      named.id === set.id
        ? `Renamed ${set.name} to ${named.name}`
        : `Added the ${named.name} tables`;
    await onSave?.(summary, withSet(stored, named));
    onChoose(named.id);
    setNaming(undefined);
  }

  return (
    <Panel>
      {sets.length > 1 ? (
        <Segmented
          label="Set of tables"
          showLabel
          options={sets.map((each) => [each.id, each.name])}
          value={set.id}
          onChange={onChoose}
        />
      ) : (
        <Hint>Keep a set for each damage type, say, and a hit will ask which to use.</Hint>
      )}
      {onSave && (
        <ButtonRow className="text-sm">
          <Button
            disabled={sets.length >= MOST_SETS}
            onClick={() => setNaming({ ...set, id: newId(), name: '' })}
          >
            Add a set
          </Button>
          {sets.length > 1 && <Button onClick={() => setNaming(set)}>Rename</Button>}
          {set.id !== STANDARD_SET.id && (
            <Button
              once
              onClick={() => onSave(`Deleted the ${set.name} tables`, withoutSet(stored, set))}
            >
              Delete this set
            </Button>
          )}
        </ButtonRow>
      )}
      {naming && (
        <NameDialog
          set={naming}
          copied={naming.id === set.id ? undefined : set.name}
          others={sets.filter(({ id }) => id !== naming.id)}
          onName={name}
          onClose={() => setNaming(undefined)}
        />
      )}
    </Panel>
  );
}

interface NameDialogProps {
  set: TableSet;
  /** The name of the set that a new one is copied from. */
  copied?: string;
  others: TableSet[];
  onName: (set: TableSet) => Promise<void>;
  onClose: () => void;
}

function NameDialog({ set, copied, others, onName, onClose }: NameDialogProps): ReactNode {
  const isTaken = (name: string): boolean =>
    others.some((other) => other.name.toLowerCase() === name.toLowerCase());
  return (
    <TextDialog
      title={copied ? 'Add a set' : 'Rename the set'}
      hint={copied && `It starts as a copy of ${copied}.`}
      button="Save the set"
      text={set.name}
      maxLength={LONGEST_NAME}
      check={(name) => (isTaken(name) ? 'Another set has that name.' : undefined)}
      onSave={(name) => onName({ ...set, name })}
      onClose={onClose}
    />
  );
}
