import { Suspense, useState, type ReactNode } from 'react';
import type { Data } from '../../engine/fields';
import type { LogId } from '../../log/ids';
import { createCharacter, createSample } from '../../store/commands/characters';
import { useSystem } from '../../store/views';
import { DEFAULT_SYSTEM } from '../../systems/registry';
import { Button } from '../../ui/Button';
import { Form } from '../../ui/Form';
import { go } from '../../ui/navigation';
import { Page } from '../../ui/Page';
import { paths } from '../../widgets/paths';
import { CharacterFields } from '../../widgets/form/CharacterFields';
import { StartsEmpty } from '../../widgets/form/FieldEditor';
import { SystemPicker } from '../../widgets/form/SystemPicker';

export default function NewCharacterScreen(): ReactNode {
  const [systemId, setSystemId] = useState(DEFAULT_SYSTEM);
  const [name, setName] = useState('');
  return (
    <Page title="New character" back={paths.home}>
      <SystemPicker value={systemId} onChange={setSystemId} />
      <Suspense>
        <NewCharacterForm key={systemId} systemId={systemId} name={name} onName={setName} />
      </Suspense>
    </Page>
  );
}

interface NewCharacterFormProps {
  systemId: string;
  name: string;
  onName: (name: string) => void;
}

function NewCharacterForm({ systemId, name, onName }: NewCharacterFormProps): ReactNode {
  const system = useSystem(systemId);
  const [sheet, setSheet] = useState<Data>(system.sheet.initial);

  // One that was not saved waits with the other unsaved work, so the form must not send it again.
  const open = (log: LogId | undefined): void =>
    go(log ? paths.sheet(log) : paths.home, { replace: true });

  return (
    <Form onSubmit={() => createCharacter(systemId, { name: name.trim(), sheet }).then(open)}>
      <StartsEmpty value>
        <CharacterFields {...{ system, name, sheet, onName }} onSheet={setSheet} />
      </StartsEmpty>
      <Button once type="submit" look="primary" className="min-h-13">
        Create character
      </Button>
      <Button once look="quiet" onClick={() => createSample(systemId).then(open)}>
        Use a sample: {system.samples[0]?.name}
      </Button>
    </Form>
  );
}
