// Every event stores its action's id, and is run again by it. Add to these lists; never take away.
import { expect, test } from 'vitest';
import { loadSystem, registry } from '../../src/systems/registry';

const STORED_IDS: Record<string, string> = {
  //IDS
};

test.each(Object.keys(registry))('%s has exactly the action ids that logs may hold', async (id) => {
  const { actions } = await loadSystem(id);
  expect(Object.keys(actions).toSorted()).toEqual(STORED_IDS[id]!.trim().split(/\s+/).toSorted());
});
