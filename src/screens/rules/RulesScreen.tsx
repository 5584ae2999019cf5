import type { ReactNode } from 'react';
import type { LogId } from '../../log/ids';

export default function RulesScreen(_: { log: LogId }): ReactNode {
  return null;
}
