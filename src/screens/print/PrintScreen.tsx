import type { ReactNode } from 'react';
import type { LogId } from '../../log/ids';

export default function PrintScreen(_: { log: LogId }): ReactNode {
  return null;
}
