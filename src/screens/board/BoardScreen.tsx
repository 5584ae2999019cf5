import type { ReactNode } from 'react';
import type { LogId } from '../../log/ids';

export default function BoardScreen(_: { party: LogId }): ReactNode {
  return null;
}
