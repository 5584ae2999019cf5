import { Suspense, useState, type ReactNode } from 'react';
import type { Data } from '../../engine/fields';
import type { LogId } from '../../log/ids';
import { createParty } from '../../store/commands/parties';
import { createSampleParty } from '../../store/commands/board/sample-party';
import { changeRules } from '../../store/commands/rules';
import { tableNow } from '../../store/state';
import { useSystem } from '../../store/views';
import { partyRecord } from '../../table/views';
import { DEFAULT_SYSTEM } from '../../systems/registry';
import { Button } from '../../ui/Button';
import { Form } from '../../ui/form/Form';
import { go } from '../../ui/navigation';
import { Page } from '../../ui/Page';
import { FieldsEditor } from '../../widgets/form/FieldEditor';
import { NameInput } from '../../widgets/form/NameInput';
import { SystemPicker } from '../../widgets/form/SystemPicker';
import { paths } from '../../widgets/paths';

export default function NewPartyScreen(): ReactNode {
  const [systemId, setSystemId] = useState(DEFAULT_SYSTEM);
  const [name, setName] = useState('');
  const [options, setOptions] = useState<Data>({});

  /** One that was not saved waits with the other unsaved work, so the form must not send it again. */
  async function open(party: LogId | undefined): Promise<void> {
    const rules = party && partyRecord(tableNow(), party)?.rules;
    if (rules) {
      const chosen = { ...rules, options: { ...rules.options, ...options } };
      await changeRules(party, 'House rules chosen', chosen, 'none');
    }
    go(party ? paths.board(party) : paths.home, { replace: true });
  }

  return (
    <Page title="New party" back={paths.home}>
      <Form onSubmit={() => createParty(systemId, name.trim()).then(open)}>
        <NameInput value={name} onChange={setName} />
        <SystemPicker
          value={systemId}
          onChange={(id) => {
            setSystemId(id);
            setOptions({});
          }}
        />
        <Suspense>
          <FirstOptions systemId={systemId} value={options} onChange={setOptions} />
        </Suspense>
        <Button once type="submit" look="primary" className="min-h-13">
          Create party
        </Button>
        <Button once look="quiet" onClick={() => createSampleParty(systemId).then(open)}>
          Use a sample party
        </Button>
      </Form>
    </Page>
  );
}

interface FirstOptionsProps {
  systemId: string;
  /** Empty until one has been chosen. */
  value: Data;
  onChange: (options: Data) => void;
}

/** The house rules that a table settles before it starts, such as what its sheets call things. */
function FirstOptions({ systemId, value, onChange }: FirstOptionsProps): ReactNode {
  const { options, firstOptions = [] } = useSystem(systemId);
  return (
    <FieldsEditor
      field={options}
      only={firstOptions}
      value={{ ...options.initial, ...value }}
      onChange={onChange}
    />
  );
}
