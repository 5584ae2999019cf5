/** A sheet that a release made, with its fields under the names that they have now. */
export function withNewNames({ acted, ...sheet }: any) {
  return acted === undefined ? sheet : { ...sheet, turnCounted: acted };
}
