import type { ReactNode } from 'react';

export default function NewPartyScreen(): ReactNode {
  return null;
}
