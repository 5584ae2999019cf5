import { Suspense, useState, type ReactNode } from 'react';
import type { LogId } from '../../log/ids';
import { createSample } from '../../store/commands/new-character';
import { useSystem } from '../../store/views';
import { DEFAULT_SYSTEM } from '../../systems/registry';
import { Button } from '../../ui/Button';
import { go } from '../../ui/navigation';
import { Page } from '../../ui/Page';
import { paths } from '../../widgets/paths';
import { NewCharacterForm } from '../../widgets/form/NewCharacterForm';
import { SystemPicker } from '../../widgets/form/SystemPicker';

export default function NewCharacterScreen(): ReactNode {
  const [systemId, setSystemId] = useState(DEFAULT_SYSTEM);
  return (
    <Page title="New character" back={paths.home}>
      <SystemPicker value={systemId} onChange={setSystemId} />
      <Suspense>
        <NewCharacterForm key={systemId} systemId={systemId} onMade={open}>
          <SampleButton systemId={systemId} />
        </NewCharacterForm>
      </Suspense>
    </Page>
  );
}

function open(log: LogId | undefined): void {
  go(log ? paths.sheet(log) : paths.home, { replace: true });
}

function SampleButton({ systemId }: { systemId: string }): ReactNode {
  return (
    <Button once look="quiet" onClick={() => createSample(systemId).then(open)}>
      Use a sample: {useSystem(systemId).samples[0]?.name}
    </Button>
  );
}
