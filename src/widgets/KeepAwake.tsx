import { useEffect, useState, type ReactNode } from 'react';
import { isIos } from '../device/install';
import { keepAwake } from '../device/wake-lock';

/** Keeps the screen on while it is mounted, or says that it cannot. */
export function KeepAwake(): ReactNode {
  const [isAwake, setAwake] = useState(true);
  useEffect(() => keepAwake(setAwake), []);
  if (isAwake) return null;
  return (
    <p className="basis-full text-sm text-soft">
      The app cannot keep this screen awake, and a sleeping device drops its connections.{' '}
      {isIos()
        ? 'In Settings, under Display & Brightness, set Auto-Lock to Never while you play.'
        : 'Turn off battery saving, or lengthen the screen timeout in the device’s settings.'}
    </p>
  );
}
