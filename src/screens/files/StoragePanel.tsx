import { useState, type ReactNode } from 'react';
import { isIosTab } from '../../device/install';
import { askToPersist, usePersistence, type Persistence } from '../../device/persistence';
import { useStore } from '../../store/state';
import { Button } from '../../ui/Button';
import { Details } from '../../ui/Details';
import { Hint, Panel } from '../../ui/Page';
import IosSteps from '../../widgets/backup/IosSteps';

const ANSWERS: Record<Persistence, string> = {
  granted: 'Storage is persistent: the browser has promised not to clear it when space runs short.',
  refused:
    'Storage is not persistent: the browser may clear it when space runs short. Installing the app usually changes that.',
  unavailable: 'Storage is not persistent: on this page the browser cannot be asked to keep it.',
};

export function StoragePanel(): ReactNode {
  const { answer } = usePersistence();
  const [wasAsked, setAsked] = useState(false);
  const isEmpty = useStore(({ snapshots }) => Object.keys(snapshots).length === 0);
  return (
    <Panel title="Storage on this device">
      <p role="status">
        {wasAsked && answer === 'refused' && 'The browser said no. '}
        {answer ? ANSWERS[answer] : 'The browser has not yet agreed to keep this app’s storage.'}
      </p>
      {(answer === undefined || answer === 'refused') && (
        <Button onClick={() => askToPersist().then(() => setAsked(true))}>
          Ask the browser to keep it
        </Button>
      )}
      {isIosTab() && (
        <>
          <p>Whatever it has promised, Safari can erase a tab’s data after a week away.</p>
          <Details title="How to install">
            <IosSteps isEmpty={isEmpty} />
          </Details>
        </>
      )}
      <Hint>
        Clearing the browser’s data erases everything here. A character in a party is on the GM’s
        device too: join the party again to get them back.
      </Hint>
    </Panel>
  );
}
