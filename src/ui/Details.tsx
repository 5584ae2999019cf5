import { useState, type ReactNode, type Ref } from 'react';

interface DetailsProps {
  title: string;
  startsOpen?: boolean;
  ref?: Ref<HTMLDetailsElement>;
  children: ReactNode;
}

/** Detail that stays out of the way. Its content is not built until it is first opened. */
export function Details({ title, startsOpen = false, ref, children }: DetailsProps): ReactNode {
  const [isOpenAtFirst] = useState(startsOpen);
  const [wasOpened, setOpened] = useState(startsOpen);
  return (
    <details ref={ref} open={isOpenAtFirst} className="min-w-0" onToggle={() => setOpened(true)}>
      <summary className="py-2.5 font-semibold text-accent">{title}</summary>
      {wasOpened && <div className="flex flex-col gap-3 pt-1">{children}</div>}
    </details>
  );
}
