import { useEffect, useState } from 'react';
import { afterPaint } from '../../device/after-paint';

/** False until just after the first paint. It is for the parts of a result that its words need not wait for. */
export function useIsPainted(): boolean {
  const [isPainted, setPainted] = useState(false);
  useEffect(() => afterPaint(() => setPainted(true)), []);
  return isPainted;
}
