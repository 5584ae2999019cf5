import { useState, type ReactNode } from 'react';
import type { Data } from '../../engine/fields';
import type { System } from '../../engine/system';
import { systemIdOf, type LogId } from '../../log/ids';
import { nameField } from '../../log/records/character';
import { foesShape, MOST_FOES, type Foes } from '../../log/records/encounters';
import { newId } from '../../store/command';
import { tableNow } from '../../store/state';
import { useSystem } from '../../store/views';
import { partyRecord } from '../../table/views';
import { Details } from '../../ui/Details';
import { Dialog } from '../../ui/Dialog';
import { useDraft } from '../../ui/form/draft';
import { Form } from '../../ui/form/Form';
import { Switch, TextInput } from '../../ui/form/inputs';
import { NumberInput } from '../../ui/form/NumberInput';
import { Hint } from '../../ui/Page';
import { FieldsEditor } from '../form/FieldEditor';
import { ItemList } from '../form/ItemList';
import { describeFoes } from '../library/describe';
import { Offered } from '../library/Offered';

const UNNAMED = 'Foes';
const USUAL_COUNT = 4;

export function blankFoes(system: System): Foes & { id: string } {
  return { ...foesShape(system).initial, id: newId(), count: USUAL_COUNT };
}

interface FoesDialogProps<Some> {
  party: LogId;
  title: string;
  opened: Some;
  button: string;
  /** A flag of `opened` to ask about at the end, by its key. */
  last?: { key: keyof Some & string; label: string; hint?: string };
  /** Says why these foes cannot be saved, if they cannot. */
  check?: (foes: Some) => string | undefined;
  onSave: (foes: Some) => Promise<unknown>;
  onClose: () => void;
  /** Shown above the form. */
  children?: ReactNode;
}

/** The form for one group of foes: on the board, in an encounter or in the library. */
export function FoesDialog<Some extends Foes>(props: FoesDialogProps<Some>): ReactNode {
  const { party, title, last, onClose } = props;
  const system = useSystem(systemIdOf(party));
  const [opened] = useState(props.opened);
  const [foes, setFoes, draft] = useDraft(`${party} ${title}`, opened);
  const change = (part: Partial<Foes>): void => setFoes(part as Partial<Some>);
  const field = system.foes.input;
  const editor = { field, value: foes.input, onChange: (input: Data) => change({ input }) };
  const keys = Object.keys(field.fields);
  const rare = keys.filter((key) => field.fields[key]?.rare);

  return (
    <Dialog wide title={title} holdsWork={foes !== opened} onClose={onClose}>
      {props.children}
      <Form
        draft={draft}
        button={props.button}
        check={() => props.check?.(foes)}
        onSubmit={() => props.onSave({ ...foes, name: foes.name.trim() || UNNAMED })}
      >
        {opened.name === '' && (
          <div role="group" aria-label="Ready-made foes">
            <Offered
              system={system}
              log={party}
              kind="foes"
              isOn={({ name }) => name === foes.name}
              onPick={(picked) => change(picked as unknown as Foes)}
            />
          </div>
        )}
        <Hint>
          {describeFoes(system, foes, partyRecord(tableNow(), party)?.rules.options ?? {})}
        </Hint>
        <div className="grid grid-cols-[minmax(0,1fr)_minmax(0,2fr)] gap-3">
          <NumberInput
            label="How many"
            min={1}
            max={MOST_FOES}
            value={foes.count}
            onChange={(count) => change({ count })}
          />
          <TextInput
            label="Name"
            placeholder={UNNAMED}
            maxLength={nameField.maxLength - ` ${MOST_FOES}`.length}
            value={foes.name}
            onChange={(name) => change({ name })}
          />
        </div>
        <FieldsEditor {...editor} only={keys.filter((key) => !rare.includes(key))} />
        <ItemList
          system={system}
          kind="weapons"
          rulesLog={party}
          items={foes.weapons}
          onChange={(weapons) => change({ weapons })}
        />
        <Details title="More about them">
          <FieldsEditor {...editor} only={rare} />
        </Details>
        <Details title={`Their traits (${foes.traits.length})`}>
          <ItemList
            system={system}
            kind="traits"
            rulesLog={party}
            items={foes.traits}
            onChange={(traits) => change({ traits })}
          />
        </Details>
        {last && (
          <Switch
            label={last.label}
            hint={last.hint}
            value={foes[last.key] === true}
            onChange={(isOn) => change({ [last.key]: isOn })}
          />
        )}
      </Form>
    </Dialog>
  );
}
