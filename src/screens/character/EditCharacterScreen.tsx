import { useEffect, useState, type ReactNode } from 'react';
import type { Data } from '../../engine/fields';
import type { System } from '../../engine/system';
import { kindOf, type LogId } from '../../log/ids';
import { editCharacter, rulesLogOf } from '../../store/commands/characters';
import { tableNow } from '../../store/state';
import { useCharacter } from '../../store/views';
import { mayChange, type CharacterView } from '../../table/views';
import { Form } from '../../ui/form/Form';
import { Details } from '../../ui/Details';
import { TextInput } from '../../ui/form/inputs';
import { go } from '../../ui/navigation';
import { Hint, Page } from '../../ui/Page';
import { notify } from '../../ui/Toast';
import { paths } from '../../widgets/paths';
import { Missing } from '../../widgets/Missing';
import { CharacterFields, describingFields } from '../../widgets/form/CharacterFields';
import { FieldsEditor } from '../../widgets/form/FieldEditor';
import { hasUnsavedEdit, useEdit } from './use-edit';

export default function EditCharacterScreen({ log }: { log: LogId }): ReactNode {
  const view = useCharacter(log);
  return view?.character.present && mayChange(tableNow(), view.character) ? (
    <Editor key={log} view={view} />
  ) : (
    <Missing />
  );
}

function Editor({ view }: { view: CharacterView }): ReactNode {
  const [opened] = useState(view);
  const { log, system, character } = opened;
  const [{ name, sheet, note }, change, draft] = useEdit(opened);
  const onSheet = (next: Data): void => change({ sheet: next });

  useEffect(
    () => () => {
      if (!hasUnsavedEdit(log)) return;
      const action = { label: 'Back to Edit', run: () => go(paths.edit(log)) };
      notify('Your changes are kept, but not saved yet.', action);
    },
    [log],
  );

  async function submit(): Promise<void> {
    await editCharacter(opened, { name: name.trim(), sheet, note: note.trim() });

    go(paths.sheet(log), { replace: true });
  }

  return (
    <Page title={`Edit ${character.name}`} back={paths.sheet(log)}>
      <Form key={`${draft.isResumed}`} draft={draft} button="Save changes" onSubmit={submit}>
        <CharacterFields
          {...{ system, name, sheet, onSheet }}
          rulesLog={rulesLogOf(opened)}
          isFoe={kindOf(log) === 'foe'}
          onName={(next) => change({ name: next })}
        />
        <Details title="Set injuries and conditions by hand">
          <Hint>No rule runs: the sheet takes these values as they are, and the log says so.</Hint>
          {stateSections(system).map(([heading, keys]) => (
            <section key={heading} className="flex flex-col gap-2 rounded-2xl bg-panel p-3">
              <h2 className="eyebrow">{heading}</h2>
              <FieldsEditor field={system.sheet} value={sheet} only={keys} onChange={onSheet} />
            </section>
          ))}
        </Details>
        <TextInput
          label="Note for the log"
          maxLength={200}
          value={note}
          onChange={(next) => change({ note: next })}
        />
      </Form>
    </Page>
  );
}

/** The system's own sections, and then whatever they leave out. */
function stateSections(system: System): [heading: string, keys: string[]][] {
  const sections = Object.entries(system.form.state ?? {});
  const placed = new Set([...describingFields(system), ...sections.flatMap(([, keys]) => keys)]);
  const rest = Object.entries(system.sheet.fields)
    .filter(([key, field]) => !placed.has(key) && !field.hidden)
    .map(([key]) => key);
  return rest.length > 0 ? [...sections, ['Anything else', rest]] : sections;
}
