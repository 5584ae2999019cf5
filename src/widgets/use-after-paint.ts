import { useEffect, useState } from 'react';
import { afterPaint } from '../device/after-paint';

/** The value as it was at the last paint, for a part of the page that need not hold up the next. */
export function useAfterPaint<Value>(value: Value, first = value): Value {
  const [painted, setPainted] = useState(first);
  useEffect(() => afterPaint(() => setPainted(value)), [value]);
  return painted;
}
