import type { ReactNode } from 'react';

export default function FilesScreen(): ReactNode {
  return null;
}
