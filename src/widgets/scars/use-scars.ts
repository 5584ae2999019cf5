import { useEffect, useState } from 'react';
import { readScars, type Scar } from '../../store/queries/scars';
import type { CharacterView } from '../../store/views';

/** Nothing until the log has been read. The last reading stays while the next is made. */
export function useScars(view: CharacterView): Scar[] | undefined {
  const [scars, setScars] = useState<Scar[]>();
  useEffect(() => {
    let isWanted = true;
    // If storage fails, the banner says so.
    readScars(view).then(
      (read) => isWanted && setScars(read),
      () => {},
    );
    return () => void (isWanted = false);
  }, [view]);
  return scars;
}
