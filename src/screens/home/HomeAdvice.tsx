import { lazy, Suspense, type ReactNode } from 'react';
import { isInstalled, isIos } from '../../device/install';
import { Details } from '../../ui/Details';
import { Panel } from '../../ui/Page';

const IosSteps = lazy(() => import('../../widgets/backup/IosSteps'));

/** Its first line is not loaded lazily, or it would push the buttons below from under a finger. */
export function HomeAdvice({ isEmpty }: { isEmpty: boolean }): ReactNode {
  if (!isIos() || (isInstalled() && !isEmpty)) return null;
  return (
    <Panel>
      <div>
        <p className="text-sm">
          {isInstalled()
            ? 'Characters that you made in Safari are still there.'
            : `Add Fleshwound to your Home Screen${isEmpty ? ' before you make a character' : ''}: Safari can erase a tab’s data after a week away.`}
        </p>
        <Details title={isInstalled() ? 'Move them here' : 'How to install'}>
          <Suspense>
            <IosSteps isEmpty={isEmpty} />
          </Suspense>
        </Details>
      </div>
    </Panel>
  );
}
