// A rehearsal of five against ten: on the page, and in Node against a bare run of its hits.
import { availableParallelism } from 'node:os';
import type { Page } from '@playwright/test';
import { playUnattended } from '../../src/engine/play-action';
import { seededDie } from '../../src/engine/seeded';
import type { Played } from '../../src/table/batch';
import { dryBoard } from '../../src/table/rehearsal/board';
import { stageOf, type Cast } from '../../src/table/rehearsal/cast';
import { dryRun } from '../../src/table/rehearsal/dry-run';
import { RehearsedFight } from '../../src/table/rehearsal/fight';
import { rehearse } from '../../src/table/rehearsal/rehearse';
import { combatantsOf } from '../../src/table/turns/order';
import { TABLET } from '../e2e/support/devices';
import { serveSite } from '../support/site';
import { castOf, group } from '../table/rehearsal/casts';
import { campaignFile } from './campaign';
import { longestTask, ratio, type Figure } from './figure';
import { button, openDevice, restore } from './phone';
import { inTurns, longestTaskIn, median } from './stopwatch';

const ROUNDS = 3;
const FIGHTS_IN_NODE = 100;

/** Gives the times from Save to the first figures and, if asked, to the last. */
async function timeRehearsal(page: Page, foes: number, isWhole: boolean) {
  await button(page, 'New encounter').click();
  await page.getByLabel('Name').fill(`Ambush ${performance.now()}`);
  await button(page, 'Save').click();
  await button(page, 'Add a group').click();
  await page.getByLabel('How many').fill(`${foes}`);
  await page
    .getByRole('group', { name: 'Weapons' })
    .getByRole('button', { name: 'Autogun' })
    .click();
  const shown = async (words: RegExp) => {
    while (!(await page.evaluate(`${words}.test(document.body.textContent)`)))
      await page.waitForTimeout(20);
    return performance.now() - started;
  };
  const started = performance.now();
  await button(page, 'Save').click();
  const first = await shown(/From \d/);
  const whole = isWhole ? await shown(/From 1,000 fights/) : 0;
  await page.getByRole('link', { name: 'Back' }).click();
  return { first, whole };
}

async function onThePage(scratch: string): Promise<Figure[]> {
  const site = await serveSite();
  const page = await openDevice(scratch, site.url, 'article', TABLET);
  await restore(page, await campaignFile(scratch, 1000, 'party'));
  await button(page, 'Add foes').click();
  await page.getByRole('link', { name: 'Prepare encounters' }).click();

  let whole = 0;
  const longest = await longestTaskIn(
    page,
    async () => ({ whole } = await timeRehearsal(page, 10, true)),
  );
  const firstWith = (foes: number) => async () => (await timeRehearsal(page, foes, false)).first;
  const { ten, hundred } = await inTurns(ROUNDS, { ten: firstWith(10), hundred: firstWith(100) });
  await page.context().close();
  await site.stop();
  console.log(
    `1,000 fights took ${(whole / 1000).toFixed(1)} s on ${availableParallelism()} cores.`,
  );
  return [
    ratio('A rehearsal’s first figures, against all 1,000 fights', median(ten), whole, 0.1),
    ratio('Its first figures with 100 foes, against 10', median(hundred), median(ten), 3),
    longestTask('during a rehearsal', longest),
  ];
}

/** Every step of every attack in the first fights, as `rehearse` plays them. */
function stepsIn(cast: Cast) {
  const stage = stageOf(cast);
  const played: Played[] = [];
  for (let number = 0; number < FIGHTS_IN_NODE; number++) {
    const board = dryBoard(dryRun(stage.table, seededDie(2 * number)), stage.party);
    const attack: typeof board.attack = (made) => {
      const steps = board.attack(made);
      played.push(...steps);
      return steps;
    };
    const whims = { ...cast, die: seededDie(2 * number + 1) };
    new RehearsedFight({ ...board, attack }, stage, whims).fight(
      combatantsOf(stage.table, stage.party),
    );
  }
  return played.map(({ request }) => request);
}

async function cpuTimeOf(work: () => unknown) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

async function inNode(): Promise<Figure[]> {
  const cast = await castOf('lethal', [group('Cultists', 10, {}, { damage: '1d10+3', semi: 3 })]);
  cast.members.push(cast.members[0]);
  const steps = stepsIn(cast);
  const hits = steps.filter(({ actionId }) => actionId === 'hit');
  const bare = (requests: typeof steps) => () => {
    const die = seededDie(1);
    return cpuTimeOf(() => {
      for (const { action, situation, input } of requests)
        playUnattended(action, situation, input, die);
    });
  };
  const times = await inTurns(ROUNDS, {
    rehearsal: () => cpuTimeOf(() => rehearse(cast, { first: 0, count: FIGHTS_IN_NODE })),
    attacks: bare(steps),
    hits: bare(hits),
  });
  console.log(`${FIGHTS_IN_NODE} fights hold ${steps.length} attack rolls, defences and hits.`);
  console.log(`The ${hits.length} hits alone take ${median(times.hits).toFixed(0)} ms of CPU.`);
  const measure = 'A rehearsal, against a bare run of its rolls and hits';
  return [ratio(measure, median(times.rehearsal), median(times.attacks), 2)];
}

export async function benchRehearsal(scratch: string): Promise<Figure[]> {
  return [...(await inNode()), ...(await onThePage(scratch))];
}
