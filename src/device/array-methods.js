// The array methods that tsconfig.json allows and the oldest browsers lack. They must be there before
// any module runs, so scripts/older-browsers.ts puts this file inside the page.
for (const [name, change] of Object.entries({
  toSorted: (copy, compare) => copy.sort(compare),
  toReversed: (copy) => copy.reverse(),
  toSpliced: (copy, ...where) => copy.splice(...where),
  with: (copy, index, item) => copy.splice(index, 1, item),
})) {
  if (name in Array.prototype) continue;
  Object.defineProperty(Array.prototype, name, {
    configurable: true,
    writable: true,
    value(...details) {
      const copy = [...this];
      change(copy, ...details);
      return copy;
    },
  });
}
