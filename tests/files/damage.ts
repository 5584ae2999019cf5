import fc from 'fast-check';

const ODD = [
  undefined,
  null,
  true,
  -1,
  0,
  0.5,
  1e308,
  '',
  'x',
  '__proto__',
  'constructor',
  [],
  [null],
  [[]],
  {},
  { a: {} },
];

function placesIn(value: unknown, path: string[] = []): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [...path, key],
    ...placesIn(inner, [...path, key]),
  ]);
}

/** Copies of a value with a few of its parts, at any depth, replaced or removed. */
export function damagedCopies<Value>(value: Value, spared: string[] = []): fc.Arbitrary<Value> {
  const places = placesIn(value).filter((path) => !spared.includes(path.join('.')));
  const shallow = places.filter((path) => path.length <= 3);
  const change = fc.tuple(
    fc.oneof(fc.constantFrom(...places), fc.constantFrom(...shallow)),
    fc.oneof(
      { arbitrary: fc.constantFrom<unknown>(...ODD), weight: 4 },
      { arbitrary: fc.jsonValue({ maxDepth: 2 }), weight: 1 },
    ),
  );
  return fc.array(change, { minLength: 1, maxLength: 3 }).map((changes) => {
    const copy = structuredClone(value);
    for (const [path, replacement] of changes) {
      const parent = path.slice(0, -1).reduce((inner: any, key) => inner?.[key], copy);
      if (typeof parent === 'object' && parent !== null)
        parent[path.at(-1)!] = structuredClone(replacement);
    }
    return copy;
  });
}

/** Copies of some bytes that are cut short, or have a stretch overwritten. */
export function damagedBytes(bytes: Uint8Array): fc.Arbitrary<Uint8Array<ArrayBuffer>> {
  return fc
    .tuple(fc.nat(bytes.length - 1), fc.uint8Array({ maxLength: 4 }), fc.boolean())
    .map(([start, noise, isCut]) =>
      Uint8Array.from([
        ...bytes.subarray(0, start),
        ...noise,
        ...(isCut ? [] : bytes.subarray(start + noise.length)),
      ]),
    );
}
