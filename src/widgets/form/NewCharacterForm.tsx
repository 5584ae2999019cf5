import { useEffect, useRef, useState, type ReactNode } from 'react';
import { coerce } from '../../engine/coerce';
import { tableNow } from '../../store/state';
import { isNeeded, type Data, type GroupField } from '../../engine/fields';
import { inWordsOf } from '../../engine/system';
import type { LogId } from '../../log/ids';
import { createCharacter } from '../../store/commands/new-character';
import { writeSetting } from '../../store/commands/settings';
import { readSetting, type Setting } from '../../store/settings';
import { useSystem } from '../../store/views';
import { partyRecord } from '../../table/views';
import { Button } from '../../ui/Button';
import { Footer } from '../../ui/Footer';
import { Form } from '../../ui/form/Form';
import { Hint } from '../../ui/Page';
import { CharacterFields } from './CharacterFields';

interface NewCharacterFormProps {
  systemId: string;
  party?: LogId;
  /** The device that will play them, unless the GM keeps them. It makes only one. */
  player?: string;
  /** Given the character, if it was saved. One that was not waits with the other unsaved work. */
  onMade: (log: LogId | undefined) => void;
  /** Shown under the fields. */
  children?: ReactNode;
}

/** What has been typed so far. The name outlives a change of rules. */
type Unfinished = { name: string; sheets: Record<string, Data> };

/** A number that must be typed stays empty until it has been, even if it is typed as the default. */
function withBlanks(shape: GroupField, typed: Data): Data {
  const sheet = coerce(shape, typed);
  for (const [key, field] of Object.entries(shape.fields)) {
    if (isNeeded(field) && typeof typed[key] !== 'number') sheet[key] = null;
  }
  return sheet;
}

export function NewCharacterForm(props: NewCharacterFormProps): ReactNode {
  const { systemId, party = '', player = '', onMade, children } = props;
  const system = inWordsOf(useSystem(systemId), partyRecord(tableNow(), party)?.rules.options);
  const unfinished: Setting<Unfinished> = {
    key: `new character ${party}`,
    initial: { name: '', sheets: {} },
  };
  const [typed, setTyped] = useState(() => readSetting(unfinished));
  const [saved, setSaved] = useState<string[]>([]);
  const addsAnother = useRef(false);
  const top = useRef<HTMLDivElement>(null);
  const { name } = typed;
  const sheet = withBlanks(
    system.sheet,
    typed.sheets[systemId] ?? (system.form.starting as Data) ?? {},
  );

  useEffect(() => {
    if (saved.length > 0) top.current?.querySelector('input')?.focus();
  }, [saved]);

  function change(next: Unfinished | undefined): void {
    setTyped(next ?? unfinished.initial);
    void writeSetting(unfinished, next);
  }

  async function create(): Promise<void> {
    const isStaying = addsAnother.current;
    const log = await createCharacter(systemId, { name: name.trim(), sheet, party, player });
    change(undefined);
    if (!isStaying || !log) return onMade(log);
    setSaved([...saved, name.trim()]);
  }

  return (
    <Form onSubmit={create}>
      <p role="status" data-severity={0} className="font-semibold text-tone empty:absolute">
        {saved.length > 0 && `Saved: ${saved.join(', ')}`}
      </p>
      <Hint>Only the empty boxes are needed. The rest can wait.</Hint>
      <div key={saved.length} ref={top} className="flex flex-col gap-4">
        <CharacterFields
          {...{ system, name, sheet }}
          rulesLog={party}
          onName={(next) => change({ ...typed, name: next })}
          onSheet={(next) => change({ name, sheets: { ...typed.sheets, [systemId]: next } })}
        />
      </div>
      {children}
      <Footer>
        <Button once type="submit" look="primary" onClick={() => (addsAnother.current = false)}>
          Create character
        </Button>
        {!player && (
          <Button once type="submit" onClick={() => (addsAnother.current = true)}>
            Save and add another
          </Button>
        )}
      </Footer>
    </Form>
  );
}
