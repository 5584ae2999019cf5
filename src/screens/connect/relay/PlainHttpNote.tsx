import type { ReactNode } from 'react';
import { Hint } from '../../../ui/Page';

export function PlainHttpNote(): ReactNode {
  if (window.isSecureContext) return null;
  return (
    <Hint>
      This page comes from the computer at your table, and needs it to open. Installed from an https
      address, Fleshwound would also open with no network, scan codes with the camera and keep the
      screen awake.
    </Hint>
  );
}
