import type { ReactNode } from 'react';
import type { CharacterView } from '../../store/views';

export function Freshness(_: { view: CharacterView }): ReactNode {
  return null;
}
