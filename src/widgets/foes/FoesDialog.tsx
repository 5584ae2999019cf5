import { Suspense, useState, type ReactNode } from 'react';
import type { Data } from '../../engine/fields';
import type { System } from '../../engine/system';
import { systemIdOf, type LogId } from '../../log/ids';
import { nameField } from '../../log/records/character';
import { foesShape, MOST_FOES, type Foes } from '../../log/records/encounters';
import { newId } from '../../store/command';
import { tableNow } from '../../store/state';
import { useSystem } from '../../store/views';
import { partyRecord } from '../../table/views';
import { Button } from '../../ui/Button';
import { Details } from '../../ui/Details';
import { Dialog } from '../../ui/Dialog';
import { useDraft } from '../../ui/draft';
import { Form } from '../../ui/Form';
import { NumberInput, Switch, TextInput } from '../../ui/inputs';
import { Hint } from '../../ui/Page';
import { FieldsEditor } from '../form/FieldEditor';
import { ItemList } from '../form/ItemList';
import { describeFoes } from '../library/describe';
import { useOffered } from '../library/use-library';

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
          <Suspense>
            <ReadyMade {...{ system, party }} picked={foes.name} onPick={change} />
          </Suspense>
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

interface ReadyMadeProps {
  system: System;
  party: LogId;
  picked: string;
  onPick: (foes: Foes) => void;
}

/** The library's foes, and then the bestiary. A tap fills in the form. */
function ReadyMade({ system, party, picked, onPick }: ReadyMadeProps): ReactNode {
  return (
    <div
      role="group"
      aria-label="Ready-made foes"
      className="flex flex-wrap gap-1.5 text-sm empty:hidden"
    >
      {useOffered(system, party, 'foes').map((foes, index) => (
        <Button
          key={index}
          aria-pressed={foes.name === picked}
          className="max-w-full"
          onClick={() => onPick(foes as unknown as Foes)}
        >
          <span className="min-w-0">{foes.name}</span>
        </Button>
      ))}
    </div>
  );
}
