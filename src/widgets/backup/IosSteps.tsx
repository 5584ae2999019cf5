import type { ReactNode } from 'react';
import { isInstalled } from '../../device/install';
import { LinkButton } from '../../ui/Button';
import { paths } from '../paths';
import { BackupButton } from './BackupButton';

const INSTALLING = [
  'Tap Safari’s Share button, then Add to Home Screen.',
  'Open Fleshwound from its new icon, now and from here on.',
];
const LEAVING = [
  'The installed app starts empty, so take your characters along: tap Back up everything below, then Copy or Download.',
  ...INSTALLING,
  'There, tap Back up, restore or import, and paste or choose the backup.',
];
const ARRIVING = [
  'Open Fleshwound in Safari, and tap Back up, restore or import.',
  'Tap Back up everything, then Copy or Download.',
  'Come back here, and paste or choose the backup.',
];

/** Installing on an iPhone or iPad, and carrying characters across from the browser. */
export default function IosSteps({ isEmpty }: { isEmpty: boolean }): ReactNode {
  const steps = isInstalled() ? ARRIVING : isEmpty ? INSTALLING : LEAVING;
  return (
    <>
      <ol className="flex list-decimal flex-col gap-1 pl-5">
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {steps === ARRIVING && <LinkButton to={paths.files}>Restore a backup</LinkButton>}
      {steps === LEAVING && <BackupButton>Back up everything</BackupButton>}
    </>
  );
}
