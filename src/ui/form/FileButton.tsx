import { useRef, type ReactNode } from 'react';
import { Button } from '../Button';

interface FileButtonProps {
  multiple?: boolean;
  onChoose: (files: [File, ...File[]]) => unknown;
  children: string;
}

/** It accepts any file, since an iPhone greys out those that it cannot match to a listed type. */
export function FileButton({ multiple, onChoose, children }: FileButtonProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => picker.current?.click()}>{children}</Button>
      <input
        ref={picker}
        hidden
        type="file"
        multiple={multiple}
        onChange={({ target }) => {
          const [first, ...more] = target.files ?? [];
          // So that the same file can be chosen again once it is mended.
          target.value = '';
          if (first) onChoose([first, ...more]);
        }}
      />
    </>
  );
}
