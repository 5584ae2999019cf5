/**
 * Version 0.2 ran the rules each time that it folded, to choose between two copies of a step and to
 * hold back a doubtful death. The fold can only guess at those choices. The first settling after
 * the update makes them as that version did, and stores them with the questions that were open.
 */
import { dequal } from 'dequal/lite';
import { playAction } from '../../engine/play-action';
import { requestOf } from '../../log/content';
import type { Amendment, Doubt } from '../../log/doubt';
import { contentOf, isOld, type Entry } from '../../log/entry';
import { revisionsOf } from '../../log/formats';
import { asFormat2Showed, type Replay } from '../../log/formats/format-2-choices';
import { isCharacterLog } from '../../log/ids';
import { isOwnFight, type Moment } from '../../log/records/time';
import { hasSeen, type Revision } from '../../log/revision';
import { nameOf } from '../../log/timeline';
import { isLive, type Draft, type Settling } from './draft';
import { doubleDoubt } from './rivals';
import { capitalised, named, quoted, resultsOf } from './words';

/** Changes the drafts in place, but for those that the `last` settling has dealt with. */
export function chooseAsBefore(drafts: Draft[], settling: Settling, last?: Revision): void {
  const { log, entries, start, system, shape } = settling;
  const open = drafts.filter(({ entry }) => isOld(entry) && !(last && hasSeen(last, entry)));
  if (!isCharacterLog(log) || !open.some(({ entry }) => entry.isGuessed)) return;

  const replay: Replay = (entry, sheet, dice) => {
    const request = requestOf(system, entry, sheet);
    const again = request && playAction(request.action, request.situation, request.input, dice);
    return again?.done ? again.sheet : undefined;
  };
  const later = start ? entries.filter(({ place }) => place > start.place) : entries;
  const first = start?.record ?? shape.initial;
  const shown = asFormat2Showed(revisionsOf(later), { shape, system, replay }, first);
  const byId = new Map(shown.map((each) => [each.id, each]));
  for (const draft of open) {
    const origin = byId.get(draft.entry.id) as Revision;
    Object.assign(draft, { origin, content: contentOf(origin), aside: origin.aside });
  }
  for (const draft of open) {
    const { mayHaveBeen, isDisputed, looksLike } = draft.origin;
    const double = looksLike && drafts.find(({ copy }) => copy.first.id === looksLike);
    if (mayHaveBeen) draft.doubt ??= timeDoubt(draft, mayHaveBeen, later, settling);
    else if (isDisputed) draft.doubt ??= copiesDoubt(draft, drafts, settling);
    else if (double) draft.doubt ??= doubleDoubt(double, draft, settling);
  }
}

/** Each answer moves the events to where version 0.2 would have put them, had it been given there. */
function timeDoubt(draft: Draft, moments: Moment[], entries: Entry[], settling: Settling): Doubt {
  const now = new Map(revisionsOf(entries).map((each) => [each.id, each]));
  function movesTo(retimed: Moment): Amendment[] {
    const answered = entries.map((each) =>
      each.id === draft.entry.id ? { ...each, retimed } : each,
    );
    return revisionsOf(answered).flatMap(({ id, copy, place, when }) => {
      const { place: oldPlace, when: oldWhen } = now.get(id) as Revision;
      return id !== copy || (place === oldPlace && dequal(when, oldWhen))
        ? []
        : { copy, place, when };
    });
  }
  const fights = [...new Set(moments.map(({ fight }) => fight ?? ''))].filter(
    (id) => !isOwnFight(id),
  );
  function inWords({ fight = '', round, date }: Moment): string {
    if (isOwnFight(fight)) return `A fight of its own, day ${date + 1}`;
    const which = fights.length > 1 ? ` ${fights.indexOf(fight) + 1}` : '';
    return `Round ${round} of the GM’s fight${which}, day ${date + 1}`;
  }
  return {
    kind: 'when',
    title: `When was ${quoted(draft)}?`,
    detail: `It was entered on ${named(draft.copy.first, settling)} while that was out of touch, and the GM was keeping other time. What it entered next moves with it. For now it counts as “${inWords(draft.when)}”.`,
    answers: moments.map((moment) => ({ label: inWords(moment), changes: movesTo(moment) })),
  };
}

function copiesDoubt(draft: Draft, drafts: Draft[], settling: Settling): Doubt {
  const name = nameOf(draft, draft.entry);
  const copies = drafts.filter((each) => isLive(each) && nameOf(each, each.entry) === name);
  const device = ({ copy }: Draft): string => named(copy.first, settling);
  return {
    kind: 'fork',
    title: `Whose ${quoted(draft)} counts?`,
    detail: copies
      .map((each) => `On ${device(each)}: ${resultsOf(each.content) || 'nothing'}.`)
      .join(' '),
    answers: copies.map((chosen) => ({
      label: `${capitalised(device(chosen))} is right`,
      changes: copies
        .filter((other) => other !== chosen)
        .map(({ copy }) => ({ copy: copy.first.id, undone: true })),
    })),
  };
}
