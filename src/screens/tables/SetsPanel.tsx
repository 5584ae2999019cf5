import type { ReactNode } from 'react';
import { MOST_SETS, STANDARD_SET, allSets } from '../../engine/system/tables';
import { newId } from '../../store/command';
import { withSet, withoutSet } from '../../files/tables/sets';
import { Button, ButtonRow } from '../../ui/Button';
import { DialogButton } from '../../ui/DialogButton';
import { TextDialog } from '../../ui/form/TextDialog';
import { Hint, Panel } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';
import type { Editing } from './editing';

const LONGEST_NAME = 30;

export function SetsPanel(props: Editing & { onChoose: (id: string) => void }): ReactNode {
  const { stored, set, onSave, onChoose } = props;
  const sets = allSets(stored);
  if (!onSave && sets.length === 1) return null;

  function naming(isCopy: boolean, close: () => void): ReactNode {
    const others = sets.filter(({ id }) => isCopy || id !== set.id);
    const isTaken = (name: string): boolean =>
      others.some((other) => other.name.toLowerCase() === name.toLowerCase());
    async function save(name: string): Promise<void> {
      const id = isCopy ? newId() : set.id;
      const summary = isCopy ? `Added the ${name} tables` : `Renamed ${set.name} to ${name}`;
      await onSave?.(summary, withSet(stored, { ...set, id, name }));
      onChoose(id);
    }
    return (
      <TextDialog
        title={isCopy ? 'Add a set' : 'Rename the set'}
        hint={isCopy ? `It starts as a copy of ${set.name}.` : undefined}
        button="Save the set"
        text={isCopy ? '' : set.name}
        maxLength={LONGEST_NAME}
        check={(name) => (isTaken(name) ? 'Another set has that name.' : undefined)}
        onSave={save}
        onClose={close}
      />
    );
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
          <DialogButton disabled={sets.length >= MOST_SETS} dialog={(close) => naming(true, close)}>
            Add a set
          </DialogButton>
          {sets.length > 1 && (
            <DialogButton dialog={(close) => naming(false, close)}>Rename</DialogButton>
          )}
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
    </Panel>
  );
}
