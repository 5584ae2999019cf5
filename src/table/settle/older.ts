/**
 * Version 0.2 ran the rules each time that it folded, to choose between two copies of a step and to
 * hold back a doubtful death. The fold can only guess at those choices. The first settling after
 * the update makes them as that version did, and stores them, so each sheet stays as it was.
 */
import { apply } from '../../engine/effects';
import { playAction } from '../../engine/play-action';
import { requestOf } from '../../log/content';
import { kills } from '../../log/copies';
import { isOld } from '../../log/entry';
import type { Character } from '../../log/records/character';
import { isCounted, wereApart } from '../../log/revision';
import type { Draft, Settling } from './draft';

/** The rules may word things otherwise since an update, and that is no reason to ask anything. */
export function areAlikeButForWords(...sheets: [unknown, unknown]): boolean {
  const [one, other] = sheets.map((sheet) =>
    JSON.stringify(sheet, (_, value: unknown) => (typeof value === 'string' ? '' : value)),
  );
  return one === other;
}

/** The copy that counts is one that leaves what playing it again would leave, if any does. */
export function chooseAsBefore(
  copies: Draft[],
  record: Character,
  { system, shape }: Settling,
): void {
  const chosen = copies.find(({ aside }) => !aside);
  const isOpen = copies.every(({ entry }) => isOld(entry) && !entry.confirmed);
  if (!chosen || copies.length < 2 || !isOpen) return;
  const dice = Object.assign({}, ...copies.map(({ entry }) => entry.cause?.answers)) as object;
  const isRight = ({ entry }: Draft): boolean => {
    const request = requestOf(system, entry, record.sheet);
    const own = { ...dice, ...entry.cause?.answers };
    const again = request && playAction(request.action, request.situation, request.input, own);
    return (
      !!again?.done && areAlikeButForWords(again.sheet, apply(shape, record, entry.effects).sheet)
    );
  };
  const right = [
    chosen,
    ...copies.filter(({ entry }) => !kills({ ...entry, aside: undefined })),
  ].find(isRight);
  for (const copy of right ? copies : []) copy.aside = copy === right ? undefined : 'copy';
}

/** Whether version 0.2 would have held this death back, had playing it again not killed. */
export function wasMadeApart({ copy: { first }, entry }: Draft, earlier: Draft[]): boolean {
  const others = earlier.flatMap(({ copy }) => copy.revisions);
  return (
    entry.v === 2 &&
    others.some((other) => wereApart(first, other) && !isCounted(entry.confirmed, other))
  );
}
