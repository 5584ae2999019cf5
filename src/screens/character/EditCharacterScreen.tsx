import { useState, type ReactNode } from 'react';
import type { Data } from '../../engine/fields';
import type { LogId } from '../../log/ids';
import { editCharacter } from '../../store/commands/characters';
import { mayChange, useCharacter, type CharacterView } from '../../store/views';
import { Button } from '../../ui/Button';
import { Details, Form } from '../../ui/Form';
import { TextInput } from '../../ui/inputs';
import { go } from '../../ui/navigation';
import { Hint, Page } from '../../ui/Page';
import { paths } from '../../widgets/paths';
import { Missing } from '../../widgets/Missing';
import { CharacterFields } from '../../widgets/form/CharacterFields';
import { FieldsEditor } from '../../widgets/form/FieldEditor';

export default function EditCharacterScreen({ log }: { log: LogId }): ReactNode {
  const view = useCharacter(log);
  return view?.character.present && mayChange(view.character) ? (
    <Editor view={view} />
  ) : (
    <Missing />
  );
}

function Editor({ view }: { view: CharacterView }): ReactNode {
  const [opened] = useState(view);
  const { log, system, character } = opened;
  const [name, setName] = useState(character.name);
  const [sheet, setSheet] = useState<Data>(character.sheet);
  const [note, setNote] = useState('');

  const described = new Set([...system.form.essential, ...system.form.detail]);
  const state = Object.keys(system.sheet.fields).filter((key) => !described.has(key));

  async function submit(): Promise<void> {
    await editCharacter(opened, { name: name.trim(), sheet, note: note.trim() });
    go(paths.sheet(log), { replace: true });
  }

  return (
    <Page title={`Edit ${character.name}`} back={paths.sheet(log)}>
      <Form onSubmit={submit}>
        <CharacterFields {...{ system, name, sheet }} onName={setName} onSheet={setSheet} />
        <Details title="Set injuries and conditions by hand">
          <Hint>No rule runs: the sheet takes these values as they are, and the log says so.</Hint>
          <FieldsEditor field={system.sheet} value={sheet} only={state} onChange={setSheet} />
        </Details>
        <TextInput label="Note for the log" maxLength={200} value={note} onChange={setNote} />
        <Button once type="submit" look="primary" className="min-h-13">
          Save changes
        </Button>
      </Form>
    </Page>
  );
}
