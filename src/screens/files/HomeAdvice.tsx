import type { ReactNode } from 'react';

export function HomeAdvice(_: { isEmpty: boolean }): ReactNode {
  return null;
}
