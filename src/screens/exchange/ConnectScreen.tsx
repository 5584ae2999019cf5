import type { ReactNode } from 'react';
import type { LogId } from '../../log/ids';

export default function ConnectScreen(_: { log?: LogId }): ReactNode {
  return null;
}
