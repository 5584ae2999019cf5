import type { ReactNode } from 'react';
import type { CharacterView } from '../../store/views';

export default function LogTab(_: { view: CharacterView }): ReactNode {
  return null;
}
