import { useState, type ReactNode } from 'react';
import { nameField } from '../../log/records/character';
import type { LogId } from '../../log/ids';
import { createParty } from '../../store/commands/parties';
import { createSampleParty } from '../../store/commands/board/sample-party';
import { DEFAULT_SYSTEM } from '../../systems/registry';
import { Button } from '../../ui/Button';
import { Form } from '../../ui/Form';
import { TextInput } from '../../ui/inputs';
import { go } from '../../ui/navigation';
import { Page } from '../../ui/Page';
import { SystemPicker } from '../../widgets/form/SystemPicker';
import { paths } from '../../widgets/paths';

/** One that was not saved waits with the other unsaved work, so the form must not send it again. */
function open(party: LogId | undefined): void {
  go(party ? paths.board(party) : paths.home, { replace: true });
}

export default function NewPartyScreen(): ReactNode {
  const [systemId, setSystemId] = useState(DEFAULT_SYSTEM);
  const [name, setName] = useState('');
  return (
    <Page title="New party" back={paths.home}>
      <Form onSubmit={() => createParty(systemId, name.trim()).then(open)}>
        <TextInput
          required
          label="Name"
          maxLength={nameField.maxLength}
          value={name}
          onChange={setName}
        />
        <SystemPicker value={systemId} onChange={setSystemId} />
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
