/**
 * A second chance inside an attack, such as a Dodge rerolled for Fate. All that followed hangs on
 * it, so the whole attack is played again with its other dice kept.
 */
import type { Answers } from '../../../engine/questions';
import { contentOf } from '../../../log/entry';
import type { LogId } from '../../../log/ids';
import type { Revision } from '../../../log/revision';
import { defineBatch, type Batch, type Earlier, type Played } from '../../../table/batch';
import { entryOf } from '../../../table/requests';
import type { Answer } from '../../../table/runner';
import type { Saved } from '../attempt';
import { revision, rewritten } from '../history';
import { entryFor } from '../replay';
import { playAttack, type Attack, type AttackBatch } from './attacks';
import { secretCredits } from './credit';

type SavedStep = Earlier & { entry: Revision };

export const againBatch = defineBatch(
  'attackAgain',
  function* (table, party: LogId, attack: Attack, inFight: boolean, earlier: SavedStep[]) {
    table.rewind(earlier);
    const played = yield* playAttack(table, attack, inFight);
    const entries = played.map(({ step, request, result }) => {
      const first = earlier.find((each) => each.step === step);
      return first ? rewritten(first.entry, request, result) : entryOf(request, result);
    });
    const dropped = earlier
      .filter(({ step }) => !played.some((each) => each.step === step))
      .map(({ entry }) => revision(entry, { ...contentOf(entry), undone: true }));
    return {
      label: 'Second chance',
      entries: [...entries, ...dropped, ...secretCredits(party, attack, played)],
    };
  },
);

/** Gives the batch to play and its dice, where `answers` are a second chance of one step. */
export async function attackAgain(
  { args: [party, attack] }: AttackBatch,
  saved: Saved,
  { step, request }: Played,
  answers: Answers,
): Promise<[Batch, Answer[]]> {
  const earlier: SavedStep[] = [];
  for (const each of saved.played) {
    const { view, situation } = each.request;
    const entry = await entryFor(each);
    const { log, character } = view;
    if (entry) earlier.push({ log, character, step: each.step, eventId: situation.eventId, entry });
  }
  const kept = saved.answers.map(({ step, key, value }) => ({ step, key, value }));
  const taken = Object.entries(answers).map(([key, value]) => ({ step, key, value }));
  return [againBatch(party, attack, request.situation.inFight, earlier), [...kept, ...taken]];
}
