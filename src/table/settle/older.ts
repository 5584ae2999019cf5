/**
 * Version 0.2 ran the rules each time that it folded, to choose between two copies of a step and to
 * hold back a doubtful death. The fold can only guess at those choices. The first settling after
 * the update makes them as that version did, and stores them, so each sheet stays as it was.
 */
import { playAction } from '../../engine/play-action';
import { requestOf } from '../../log/content';
import { contentOf, isOld } from '../../log/entry';
import { revisionsOf } from '../../log/formats';
import { asFormat2Showed, type Replay } from '../../log/formats/format-2-choices';
import { isCharacterLog } from '../../log/ids';
import { hasSeen, type Revision } from '../../log/revision';
import type { Draft, Settling } from './draft';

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
  const later = revisionsOf(start ? entries.filter(({ place }) => place > start.place) : entries);
  const shown = asFormat2Showed(later, { shape, system, replay }, start?.record ?? shape.initial);
  const byId = new Map(shown.map((each) => [each.id, each]));
  for (const draft of open) {
    const origin = byId.get(draft.entry.id) as Revision;
    Object.assign(draft, { origin, content: contentOf(origin), aside: origin.aside });
  }
}
