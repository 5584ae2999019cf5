/** A party to try the board with: the system's sample characters, part way into a fight. */
import type { Data } from '../engine/fields';
import { range } from '../engine/numbers';
import { run, runUnattended } from '../engine/run';
import { seededDie } from '../engine/seeded';
import type { Severity } from '../engine/status';
import { logId, type LogId } from '../log/ids';
import { loadSystem } from '../systems/registry';
import { inputFor, rolledHit } from './board-attacks';
import { fightStartDraft } from './board-fight';
import { creationDraft } from './characters';
import { newId, type Draft } from './command';
import { deedOn, draftOf, viewAfter } from './deeds';
import { crowdOf, newFoeDrafts } from './foes';
import { partyDraft, seatingDraft } from './parties';
import { save } from './save';
import { characterView } from './views';

/** How badly each of the first few is hurt. */
const MEMBERS_HURT: Severity[] = [4, 2, 1];
const FOES_HURT: Severity[] = [0, 3, 1];
const HARDEST_HIT = 30;
const TRIES_AT_EACH = 4;

export async function createSampleParty(systemId: string): Promise<LogId | undefined> {
  const system = await loadSystem(systemId);
  const party = logId('party', systemId, newId());
  const creations = system.samples.map((sample) =>
    creationDraft(logId('sheet', systemId, newId()), system, { ...sample, party }),
  );
  const members = creations.map(({ log }) => log);
  const cast = [
    partyDraft(party, 'The sample party'),
    ...creations,
    seatingDraft(party, members),
    ...newFoeDrafts(party, system, { name: 'Raiders', count: 6, input: {} }),
    fightStartDraft(party),
  ];
  if (!(await save('Create the sample party', cast, 'none'))) return undefined;

  const hits = [
    ...crowdOf(party).flatMap((log, index) => wounding(log, FOES_HURT[index], index)),
    ...members.flatMap((log, index) => wounding(log, MEMBERS_HURT[index], index)),
  ];
  await save('The first blows', hits, 'none');
  return party;
}

/**
 * Tries ever harder hits under the real rules, for the first that hurts this much. It passes over
 * any that kills or needs a roll each round, so that a newcomer can end rounds at leisure.
 */
function wounding(log: LogId, severity: Severity | undefined, seed: number): Draft[] {
  const view = characterView(log);
  if (!view || !severity) return [];
  const { hit, endRound } = view.system.actions;
  const numbers = Object.entries(hit.input.fields).filter(
    ([, { kind }]) => kind === 'amount' || kind === 'whole',
  );
  const [force = ''] = numbers.map(([key]) => key);
  const die = seededDie(seed);

  for (const step of range(0, HARDEST_HIT * TRIES_AT_EACH)) {
    const typed: Data = { ...hit.input.initial, [force]: Math.floor(step / TRIES_AT_EACH) };
    const deed = deedOn(view, 'hit', inputFor(rolledHit(log, view.system, die), typed));
    const result = runUnattended(hit, deed.situation, deed.input, die);
    const { status } = viewAfter(view, result);
    const isCalm =
      !status.ongoing && run(endRound, { ...deed.situation, sheet: result.sheet }, {}).done;
    if (status.severity >= severity && !status.dead && isCalm) return [draftOf(deed, result)];
  }
  return [];
}
