/** The target's half of a melee attack, which is an opposed test, and what it sends back. */
import type { Blow, Verdict } from '../../../engine/action';
import type { Reaction } from '../../../engine/attacks';
import { coerce } from '../../../engine/coerce';
import {
  choice,
  flag,
  group,
  integer,
  isData,
  keysOf,
  opaque,
  optional,
  type Data,
  type ValueOf,
} from '../../../engine/fields';
import { tens, totalOf, unlessZero, type Modifier } from '../../../engine/numbers';
import { activeTraits } from '../../../engine/traits';
import { plain, signed, spellOut } from '../../../engine/words';
import { isDouble } from '../data/terms';
import { gainAdvantage, loseAdvantage } from '../rules/advantage';
import { shieldOf } from '../rules/armour';
import { isAwake, stacksOf } from '../rules/character';
import { criticalOf, hitInput } from '../rules/hit';
import { advantageOf, modifiersTo } from '../rules/modifiers';
import { ownTest, type Attempt } from '../rules/tests';
import { defineAction, type Play, type Sheet } from '../sheet';
import { fumbleAfter } from './fumble';

export const DEFENCE_NAMES = { melee: 'Melee', dodge: 'Dodge' };
type Defence = keyof typeof DEFENCE_NAMES;

export const LEVELS_PER_SIZE = -2;

const hidden = true;
export const defenceInput = group('Defence', {
  reaction: choice('Defence', DEFENCE_NAMES, { hidden }),
  hits: opaque('Hits'),
  passed: flag('The attack passed', { hidden }),
  levels: integer('Its SL', { min: -99, hidden }),
  skill: integer('The attacker’s skill', { hidden }),
  size: optional(integer('The attacker’s size', { min: -3, max: 3 }), { hidden }),
  /** Stands in for a size that is not told. */
  toParry: integer('SL to a defence with Melee', { min: -99, hidden }),
});
type Threat = ValueOf<typeof defenceInput>;

function canOppose(sheet: Sheet): boolean {
  return isAwake(sheet) && stacksOf(sheet, 'surprised') === 0;
}

export function skillIn(sheet: Sheet, defence: Defence): number {
  return defence === 'melee' ? sheet.melee : sheet.dodge || sheet.Ag;
}

function defenceTest(sheet: Sheet, defence: Defence): Modifier[] {
  const own =
    defence === 'melee'
      ? modifiersTo(sheet, 'melee')
      : [...modifiersTo(sheet, 'moving'), ...advantageOf(sheet)];
  return [{ label: 'skill', value: skillIn(sheet, defence) }, ...own];
}

/** What is added to the SL of a defence. */
function levelChanges(sheet: Sheet, defence: Defence, threat: Threat): Modifier[] {
  if (defence === 'dodge') return [];
  const isDefensive = [...sheet.weapons, ...activeTraits(sheet)].some(({ defensive }) => defensive);
  return [
    ...unlessZero('Defensive', isDefensive ? 1 : 0),
    ...unlessZero('a larger attacker', LEVELS_PER_SIZE * stepsLarger(threat, sheet)),
    ...unlessZero('hard to parry', threat.toParry),
  ];
}

export function stepsLarger({ size }: Threat, target: Sheet): number {
  return Math.max(0, (size ?? target.size) - target.size);
}

/** What an attacker who is this much larger adds to a hit. */
export function bySize(steps: number): Data {
  return {
    ...(steps >= 1 && { damaging: true }),
    ...(steps >= 2 && { impact: true, times: steps }),
  };
}

export function reactions({ threat, isReply }: Blow, sheet: Sheet): Reaction[] {
  if (!threat || isReply || !canOppose(sheet)) return [];
  return keysOf(DEFENCE_NAMES)
    .filter((id) => id === 'dodge' || sheet.melee > 0)
    .map((id) => ({
      id,
      target: totalOf(defenceTest(sheet, id)),
      more: totalOf(levelChanges(sheet, id, coerce(defenceInput, threat))),
    }))
    .toSorted((one, other) => other.target + 10 * other.more - (one.target + 10 * one.more))
    .map(({ id, target, more }) => ({
      id,
      label: DEFENCE_NAMES[id],
      detail: `on ${plain(target)}${more === 0 ? '' : `, ${signed(more)} SL`}`,
    }));
}

export const defend = defineAction({
  label: 'Defence',
  time: 'fight',
  input: defenceInput,
  title: ({ reaction }, sheet) =>
    canOppose(sheet) ? `Defends with ${DEFENCE_NAMES[reaction]}` : 'Cannot defend',
  *procedure(play, input) {
    const { sheet } = play;
    const { reaction } = input;
    const [hit = {}] = (Array.isArray(input.hits) ? input.hits : []).filter(isData);
    const steps = stepsLarger(input, sheet);
    if (!canOppose(sheet)) {
      return input.passed
        ? struck(hit, input.levels, steps)
        : { ...AVOIDED, id: 'miss', label: 'Miss', hits: [] };
    }

    const changes = levelChanges(sheet, reaction, input);
    const marginOf = ({ levels }: Attempt): number => input.levels - levels - totalOf(changes);
    const attempt = yield* ownTest(play, {
      die: 'defence',
      label: DEFENCE_NAMES[reaction],
      modifiers: defenceTest(sheet, reaction),
      // Every win of the defender's leaves them the same.
      matters: (tried) => Math.max(-1, marginOf(tried)),
    });
    const margin = marginOf(attempt);
    if (changes.length > 0) {
      play.note(
        spellOut([{ label: 'SL', value: attempt.levels }, ...changes]),
        `${signed(input.levels - margin)} SL`,
      );
    }
    const lead = margin || input.skill - skillIn(sheet, reaction);
    play.note(`Against ${signed(input.levels)} SL`, leadInWords(margin, lead));
    if (lead !== 0) settleAdvantage(play, lead < 0);

    const isParry = reaction === 'melee';
    const counters = isParry && attempt.passed && isDouble(attempt.rolled);
    if (counters) play.gain(`${attempt.rolled} is a Critical on the attacker`, 0);
    const reply = {
      isReply: true,
      hits: counters ? [{ critical: tens(attempt.rolled), onlyCritical: true }] : [],
      ...(lead !== 0 && { threat: { won: lead > 0 } }),
    };
    const shield = isParry && shieldOf(sheet) > 0;
    const verdict = lead > 0 ? struck({ shield, ...hit }, margin, steps) : heldOff(hit);
    return { ...verdict, reply, afterwards: isParry ? fumbleAfter(attempt) : [] };
  },
});

function leadInWords(margin: number, lead: number): string {
  if (lead === 0) return 'A tie, in skill too';
  const how = margin === 0 ? 'on skill' : `by ${Math.abs(margin)}`;
  return `${lead > 0 ? 'Loses' : 'Wins'} ${how}`;
}

const AVOIDED = { severity: 0, succeeded: true } as const;

/** A Critical counts, whoever wins. */
function heldOff(hit: Data): Verdict {
  const hits = criticalOf(coerce(hitInput, hit)) > 0 ? [{ ...hit, onlyCritical: true }] : [];
  return { ...AVOIDED, id: 'noHit', label: 'Fends it off', brief: 'No hit', hits };
}

/** `steps` is how much larger the attacker is. */
function struck(hit: Data, levels: number, steps: number): Verdict {
  return {
    id: 'isHit',
    label: 'Is hit',
    severity: 3,
    succeeded: false,
    hits: [{ ...hit, levels, ...bySize(steps) }],
  };
}

function settleAdvantage(play: Play, hasWon: boolean): void {
  if (hasWon) gainAdvantage(play);
  else loseAdvantage(play);
}

/** The attacker hears how the opposed test went. */
export const reply = defineAction({
  label: 'Opposed test',
  time: 'fight',
  input: group('Opposed test', { won: flag('Won', { hidden }) }),
  procedure(play, { won }) {
    settleAdvantage(play, won);
    return { id: 'replied', label: won ? 'Wins' : 'Loses', severity: won ? 0 : 3, succeeded: won };
  },
});
