import type { ReactNode } from 'react';

export default function InviteScreen(_: { invitation: string }): ReactNode {
  return null;
}
