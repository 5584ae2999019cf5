import { useState, type ReactNode } from 'react';
import type { Encounter, PreparedFoes } from '../../log/records/encounters';
import type { LogId } from '../../log/ids';
import { removeGroup, saveGroup, whyTooLarge } from '../../store/commands/board/encounters';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useDraft } from '../../ui/draft';
import { Form, FormFooter } from '../../ui/Form';
import { Switch } from '../../ui/inputs';
import { Problem } from '../../ui/Page';
import { notify } from '../../ui/Toast';
import { FoesFields, named } from '../../widgets/foes/FoesFields';

interface GroupDialogProps {
  party: LogId;
  encounter: Encounter;
  /** One of the encounter's groups, or a new one. */
  opened: PreparedFoes;
  onClose: () => void;
}

export function GroupDialog({ party, encounter, opened, onClose }: GroupDialogProps): ReactNode {
  const { draft: foes, setDraft: setFoes, forget, notice } = useDraft(encounter.id, opened);
  const [refusal, setRefusal] = useState<string>();
  const others = encounter.groups.filter(({ id }) => id !== opened.id);
  const isNew = others.length === encounter.groups.length;

  async function keep(): Promise<void> {
    const problem = whyTooLarge([...others, foes]);
    setRefusal(problem);
    if (problem) return;
    forget();
    await saveGroup(party, encounter.id, named(foes));
    onClose();
  }

  async function remove(): Promise<void> {
    onClose();
    if (!(await removeGroup(party, encounter.id, opened))) return;
    notify(`Removed ${opened.name}`, {
      label: 'Undo',
      run: () => saveGroup(party, encounter.id, opened),
    });
  }

  return (
    <Dialog
      wide
      title={isNew ? 'Add a group' : opened.name}
      holdsWork={foes !== opened}
      onClose={onClose}
    >
      {notice}
      <Form onSubmit={keep}>
        <FoesFields
          party={party}
          value={foes}
          onChange={(changed) => setFoes({ ...foes, ...changed })}
        />
        <Switch
          label="Hold them in reserve"
          hint="They wait beside the board until you bring them in."
          value={foes.inReserve}
          onChange={(inReserve) => setFoes({ ...foes, inReserve })}
        />
        {refusal && <Problem>{refusal}</Problem>}
        <FormFooter>
          {!isNew && (
            <Button once onClick={remove}>
              Remove
            </Button>
          )}
          <Button once type="submit" look="primary">
            Save
          </Button>
        </FormFooter>
      </Form>
    </Dialog>
  );
}
