import { expect, test } from 'vitest';
import { oddsOf } from '../../src/engine/odds';
import { atOnce } from '../../src/engine/pausable';
import { newTable } from '../board/table';

async function withEvan() {
  const table = await newTable();
  const { findingStakes } = await import('../../src/store/queries/stakes');
  const evan = await table.join('Evan', { T: 34 });
  const hitOf = (damage: number | string) =>
    table.requestOn(
      table.tableNow(),
      table.characterView(table.tableNow(), evan)!,
      'hit',
      { location: 'torso', damage },
      { eventId: 'hit' },
    );
  return { table, evan, hitOf, findingStakes };
}

const plainOdds = ({ action, situation, input }: any) => oddsOf(action, situation, input);

test('odds that are known already are given with no pause', async () => {
  const { hitOf, findingStakes } = await withEvan();
  atOnce(findingStakes(hitOf(13)));
  const again = findingStakes(hitOf(13)).next();
  expect(again).toMatchObject({ done: true, value: { odds: plainOdds(hitOf(13)) } });
});

test('odds are found afresh once the sheet or the house rules have changed', async () => {
  const { table, evan, hitOf, findingStakes } = await withEvan();
  const seen = new Set<string>();
  for (const change of [
    async () => {},
    () => table.hit(evan, 10),
    () => table.amend(table.party, { rules: { options: { degrees: 'margin' } } }),
  ]) {
    await change();
    const finding = findingStakes(hitOf(10));
    expect(finding.next().done).toBe(false);
    const { odds } = atOnce(finding);
    expect(odds).toEqual(plainOdds(hitOf(10)));
    seen.add(JSON.stringify(odds));
  }
  expect(seen.size).toBe(3);
});

test('two who want the same odds share the work, and both get all of it', async () => {
  const { hitOf, findingStakes } = await withEvan();
  const [ahead, typed] = [findingStakes(hitOf('2d10+4')), findingStakes(hitOf('2d10+4'))];
  for (let pause = 0; pause < 20; pause++) expect(ahead.next().done).toBe(false);
  const odds = plainOdds(hitOf('2d10+4'));
  expect([atOnce(typed).odds, atOnce(ahead).odds]).toEqual([odds, odds]);
});

test.each([
  ['a burst', '1d10+4', (log: string) => [log, log, log]],
  ['twenty dice', '20d10', (log: string) => [log]],
])('the odds of %s never run the rules long without a pause', async (_, damage, targets) => {
  const { table, evan } = await withEvan();
  const { hit } = table.system.actions;
  const { procedure } = hit;
  let [runs, mostRuns] = [0, 0];
  hit.procedure = (...given) => (runs++, procedure(...given));
  const hits = targets(evan).map((log) => table.hitAt(log, 'torso'));
  const pauses = table.findingAttackOdds({ input: { damage }, hits, startsFight: true });
  for (let isDone = false; !isDone; runs = 0) {
    isDone = pauses.next().done!;
    mostRuns = Math.max(mostRuns, runs);
  }
  expect(mostRuns).toBe(hits.length);
});
