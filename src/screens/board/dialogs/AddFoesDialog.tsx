import { useState, type ReactNode } from 'react';
import { coerce } from '../../../engine/coerce';
import { counted } from '../../../engine/words';
import { nameField } from '../../../log/character';
import { MOST_FOES } from '../../../log/gm';
import { systemIdOf, type LogId } from '../../../log/ids';
import { addFoes, whyTooMany, type NewFoes } from '../../../store/commands/board/foes';
import { gmRecord } from '../../../store/commands/parties';
import { useSystem } from '../../../store/views';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Form } from '../../../ui/Form';
import { NumberInput, Switch, TextInput } from '../../../ui/inputs';
import { Problem } from '../../../ui/Page';
import { notify } from '../../../ui/Toast';
import { FieldsEditor } from '../../../widgets/form/FieldEditor';
import { closeOverlay } from '../parts/overlay';

const UNNAMED = 'Foes';
const USUAL_COUNT = 4;

export function AddFoesDialog({ party }: { party: LogId }): ReactNode {
  const system = useSystem(systemIdOf(party));
  const form = system.foes.input;
  const [foes, setFoes] = useState<NewFoes>({ name: '', count: USUAL_COUNT, input: form.initial });
  const [keepsTemplate, setKeepsTemplate] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const { templates } = gmRecord(party);

  async function add(): Promise<void> {
    const named = { ...foes, name: foes.name.trim() || UNNAMED };
    const problem = whyTooMany(party, named.count);
    setRefusal(problem);
    if (problem) return;
    const wasSaved = await addFoes(party, system, named, keepsTemplate);
    closeOverlay();
    if (wasSaved) notify(`Added ${counted(named.count, 'foe')}`);
  }

  return (
    <Dialog title="Add foes" onClose={closeOverlay}>
      <Form onSubmit={add}>
        {templates.length > 0 && (
          <div role="group" aria-label="Templates" className="flex flex-wrap gap-1.5 text-sm">
            {templates.map(({ id, name, count, input }) => (
              <Button key={id} onClick={() => setFoes({ name, count, input: coerce(form, input) })}>
                {name}
              </Button>
            ))}
          </div>
        )}
        <div className="grid grid-cols-[minmax(0,1fr)_minmax(0,2fr)] gap-3">
          {/* Past the limit it is `add` that refuses, since it can say how many more would fit. */}
          <NumberInput
            label="How many"
            min={1}
            max={MOST_FOES * 100}
            value={foes.count}
            onChange={(count) => setFoes({ ...foes, count })}
          />
          <TextInput
            label="Name"
            placeholder={UNNAMED}
            maxLength={nameField.maxLength - ` ${MOST_FOES}`.length}
            value={foes.name}
            onChange={(name) => setFoes({ ...foes, name })}
          />
        </div>
        <FieldsEditor
          field={form}
          value={foes.input}
          onChange={(input) => setFoes({ ...foes, input })}
        />
        <Switch label="Keep as a template" value={keepsTemplate} onChange={setKeepsTemplate} />
        {refusal && <Problem>{refusal}</Problem>}
        <Button once type="submit" look="primary" className="min-h-13">
          Add to the board
        </Button>
      </Form>
    </Dialog>
  );
}
