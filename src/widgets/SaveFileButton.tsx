import type { ReactNode } from 'react';
import { saveFile } from '../device/share';
import { Button } from '../ui/Button';
import { notify } from '../ui/Toast';

interface SaveFileButtonProps {
  /** Called in the tap itself, since a share sheet does not open after a wait. */
  file: () => File;
  children: ReactNode;
}

export function SaveFileButton({ file, children }: SaveFileButtonProps): ReactNode {
  const sayRefused = (): void => notify('The file was not saved: this device refused it.');
  return <Button onClick={() => saveFile(file()).catch(sayRefused)}>{children}</Button>;
}
