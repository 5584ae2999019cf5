import { test as base, expect } from '@playwright/test';
import { canMakeNetwork, NO_NAMESPACES } from './network';
import { setTable, type Table } from './table';

export const test = base.extend<{ hasNetwork: boolean; table: Table }>({
  hasNetwork: [false, { option: true }],
  table: async ({ hasNetwork }, provide) => {
    const table = await setTable({ hasNetwork });
    await provide(table);
    await table.clear();
    expect(table.problems).toEqual([]);
  },
});

/** Gives each table in this group of tests a network of its own. */
export function useNetwork() {
  test.use({ hasNetwork: true });
  test.beforeAll(() => {
    if (canMakeNetwork()) return;
    console.log(NO_NAMESPACES);
    test.skip(true, NO_NAMESPACES);
  });
}
