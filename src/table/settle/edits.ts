/** Merges a change made by hand with what its author had not heard of. */
import { changesInWords, valueInWords } from '../../log/describe';
import type { Effect } from '../../engine/effects';
import { isData, type Data, type Json } from '../../engine/fields';
import type { Doubt, DoubtAnswer } from '../../log/doubt';
import {
  isTrack,
  lookUp,
  mergeEdit,
  mergeValues,
  valuesSeen,
  type Clash,
} from '../../log/hand-edits';
import { kindOf } from '../../log/ids';
import { wereApart } from '../../log/revision';
import type { Draft, Settling } from './draft';
import { capitalised, whose } from './words';

/** `records` has the record before each of the drafts, as far as this one. */
export function mergedEdit(
  index: number,
  drafts: Draft[],
  records: Data[],
  settling: Settling,
): Partial<Draft> {
  const [draft, record] = [drafts[index] as Draft, records[index] as Data];
  const { origin } = draft;
  // An edit stays as it was typed when something that its author saw is changed afterwards.
  // A phone that waits for the GM holds the others' entries, but does not show them.
  const isRival = ({ origin: other }: Draft, at: number): boolean =>
    at < index && (draft.isNew ? other.device !== origin.device : wereApart(origin, other));
  if (!drafts.some(isRival)) return {};
  const meanwhile = (): Data[] =>
    records.slice(0, index).filter((_, at) => isRival(drafts[at] as Draft, at));
  const { shape } = settling;
  const { effects, clashes } = mergeEdit(
    shape,
    record,
    origin.asTyped ?? origin.effects,
    origin.was ?? [],
    meanwhile,
  );
  const content = { ...draft.content, effects, was: valuesSeen(shape, record, effects) };
  const [clash] = clashes;
  if (!clash || (draft.doubt && draft.doubt.kind !== 'value')) return { content };

  const path = (effects[clash.index] as Effect)[1];
  const changedIt = (other: Draft, at: number): boolean =>
    isRival(other, at) &&
    lookUp(shape, records[at] as Data, path)[1] !== lookUp(shape, records[at + 1] as Data, path)[1];
  const [mine, theirs] = [draft, drafts.findLast(changedIt)].map((each) =>
    each ? whose(each.origin, settling) : 'the other device',
  ) as [string, string];
  const list = (pick: (each: Clash) => Json): string =>
    clashes.map((each) => inWords(each, pick(each), settling)).join(' and ');
  const answer = (label: string, choice: Choice): DoubtAnswer => {
    const chosen = effects.flatMap((effect, at) =>
      chosenEffect(
        effect,
        clashes.find((each) => each.index === at),
        choice,
      ),
    );
    const was = valuesSeen(shape, record, chosen);
    return { label, changes: [{ copy: draft.copy.first.id, effects: chosen, was }] };
  };
  const doubt: Doubt = {
    kind: 'value',
    title: `Which is right for ${clashes.map(({ label }) => label).join(' and ')}?`,
    detail: `${capitalised(theirs)} has ${list((each) => each.theirs)}, and ${mine} ${list((each) => each.mine)}. Before that it was ${list(({ was }) => was)}.`,
    answers: [
      answer(`${capitalised(mine)} is right`, 'mine'),
      ...(clashes.some((each) => each.mine !== each.theirs)
        ? [answer(`${capitalised(theirs)} is right`, 'theirs')]
        : []),
      ...(clashes.every(({ field }) => isTrack(field))
        ? [answer('Count both changes', 'both')]
        : []),
    ],
  };
  return { content, doubt };
}

type Choice = 'mine' | 'theirs' | 'both';

function chosenEffect(effect: Effect, clash: Clash | undefined, choice: Choice): Effect[] {
  if (!clash) return [effect];
  const { was, mine, theirs } = clash;
  if (theirs === null) return choice === 'mine' ? [['set', effect[1], mine]] : [];
  if (choice === 'mine') return [effect];
  if (choice === 'both') return [['add', effect[1], Number(mine) - Number(was)]];
  return [['set', effect[1], mergeValues(was, theirs, mine).value]];
}

/** A device is told by its name, and a table is too long to quote. */
function inWords({ field, was, mine, theirs }: Clash, value: Json, { names }: Settling): string {
  if (isData(was) && (mine === null || theirs === null)) {
    const name = typeof was.name === 'string' && was.name ? was.name : valueInWords(field, was);
    if (value === null) return `${name} removed`;
    const changes = changesInWords(field, was, value).map((step) => `${step.label} ${step.value}`);
    return [name, ...changes].join(', ');
  }
  if (value === null || value === '') return 'none';
  if (typeof value === 'object') return value === was ? 'unchanged' : 'its own version';
  if (typeof value === 'string' && kindOf(value) === 'party')
    return value === was ? 'this party' : 'another party';
  const isNamed = typeof value === 'string' && Object.hasOwn(names, value);
  return isNamed ? (names[value] as string) : valueInWords(field, value);
}
