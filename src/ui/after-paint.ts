import { useEffect, useState } from 'react';

/** For work that nobody is waiting to see. A hidden page paints nothing, so it does not wait. */
export function afterPaint(batch: () => void): void {
  if (document.hidden) setTimeout(batch);
  else requestAnimationFrame(() => setTimeout(batch));
}

/** The value as it was at the last paint, for a part of the page that need not hold up the next. */
export function useAfterPaint<Value>(value: Value, first = value): Value {
  const [painted, setPainted] = useState(first);
  useEffect(() => afterPaint(() => setPainted(value)), [value]);
  return painted;
}
