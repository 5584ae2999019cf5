/** The target's half, up to the hits: Spray, a field, and the round's one reaction. */
import type { Blow, Verdict } from '../../../engine/action';
import { NO_REACTION, type Reaction } from '../../../engine/attacks';
import { coerce } from '../../../engine/coerce';
import {
  choice,
  flag,
  group,
  isData,
  opaque,
  optional,
  type Data,
  type ValueOf,
} from '../../../engine/fields';
import { totalOf, unlessZero, type Modifier } from '../../../engine/numbers';
import type { Procedure } from '../../../engine/questions';
import { counted, plain } from '../../../engine/words';
import { TYPE_NAMES } from '../data/terms';
import { traitsField, type Trait, type Weapon } from '../gear';
import { blowInput } from '../rules/blow';
import { evasionModifiers, isAwake, traitWith, workingField } from '../rules/character';
import { isPassed, ownTest, percentileTest, type Attempt } from '../rules/percentile';
import { tryField } from '../rules/qualities';
import { defineAction, type Play, type Sheet } from '../sheet';

const REACTION_NAMES = { [NO_REACTION]: 'Take it', dodge: 'Dodge', parry: 'Parry' };
type Evasion = 'dodge' | 'parry';
const WORST_MOOK = 3;

const hidden = true;
const defenceInput = group('Defence', {
  reaction: choice('Reaction', REACTION_NAMES, { hidden }),
  hits: opaque('Hits'),
  /** Not known of a hit that was typed, which can then be parried. */
  melee: optional(flag('Melee'), { hidden }),
  spray: flag('Spray', { hidden }),
  unaware: flag('Unaware', { hidden }),
});
type Threat = ValueOf<typeof defenceInput>;

export function threatOf({ melee, spray }: Weapon, lit: string[]): Data {
  return { melee, spray, unaware: lit.includes('unaware') };
}

function evasionsOpen(sheet: Sheet, { melee, unaware }: Threat): Evasion[] {
  const isMook = sheet.outAt > 0 && sheet.outAt <= WORST_MOOK;
  const isSpent = sheet.reacted || traitWith(sheet, 'noReaction');
  if (!isAwake(sheet) || isMook || isSpent || unaware) return [];
  return melee === false ? ['dodge'] : ['dodge', 'parry'];
}

function evasionTest(sheet: Sheet, evasion: Evasion): Modifier[] {
  const [best] = sheet.weapons
    .filter(({ melee }) => melee)
    .toSorted((one, other) => other.parry - one.parry);
  return [
    ...ownTest(
      sheet,
      evasion === 'dodge' ? 'Ag' : 'CC',
      ...unlessZero('training', sheet[evasion]),
      ...(best && evasion === 'parry' ? unlessZero(best.name, best.parry) : []),
    ),
    ...evasionModifiers(sheet),
    ...unlessZero('Prone', sheet.stance === 'prone' ? -20 : 0),
  ];
}

export function reactions({ hits, threat }: Blow, sheet: Sheet): Reaction[] {
  const open = hits.length > 0 ? evasionsOpen(sheet, coerce(defenceInput, threat)) : [];
  if (open.length === 0) return [];
  const evasions = open
    .map((id) => ({ id, target: totalOf(evasionTest(sheet, id)) }))
    .toSorted((one, other) => other.target - one.target)
    .map(({ id, target }) => ({
      id,
      label: REACTION_NAMES[id],
      detail: `on ${plain(target)} · the round’s one reaction`,
    }));
  return [
    ...evasions,
    { id: NO_REACTION, label: REACTION_NAMES[NO_REACTION], detail: 'keep the reaction' },
  ];
}

export function isDefended({ hits, threat }: Blow, sheet: Sheet, reaction: string): boolean {
  const { spray } = coerce(defenceInput, threat);
  // A lone hit that was typed rolls the field itself.
  const meetsField = workingField(sheet) !== undefined && (threat !== undefined || hits.length > 1);
  return hits.length > 0 && (spray || meetsField || reaction !== NO_REACTION);
}

export const defend = defineAction({
  label: 'Defence',
  time: 'fight',
  input: defenceInput,
  title: ({ reaction }) => (reaction === NO_REACTION ? 'Under attack' : REACTION_NAMES[reaction]),
  *procedure(play, input) {
    const hits = (Array.isArray(input.hits) ? input.hits : []).filter(isData);
    if (input.spray && (yield* avoidsSpray(play)))
      return avoided('avoided', 'Avoids the spray', 'Avoided');
    const field = yield* tryField(play, input.melee === true);
    if (field) tellOfStopped(play, hits);
    if (field) return avoided('field', `Stopped by ${field}`, 'Field');
    return yield* react(
      play,
      input,
      hits.map((hit) => ({ ...hit, pastField: true })),
    );
  },
});

/** No hit is played after a field has stopped them, so this step says how hard they were. */
function tellOfStopped(play: Play, hits: Data[]): void {
  for (const hit of hits) {
    const { damage, fury, type } = coerce(blowInput, hit);
    if (typeof damage === 'string') continue;
    play.note('Stopped', `${damage + fury} ${TYPE_NAMES[type]}`);
    play.tell(damage + fury, TYPE_NAMES[type]);
  }
}

function avoided(id: string, label: string, brief: string): Verdict {
  return { id, label, brief, severity: 0, succeeded: true, hits: [] };
}

function* avoidsSpray(play: Play): Procedure<boolean> {
  if (!isAwake(play.sheet)) return false;
  const modifiers = ownTest(play.sheet, 'Ag');
  const test = { die: 'spray', label: 'Agility against Spray', modifiers, matters: isPassed };
  return (yield* percentileTest(play, test)).passed;
}

/** Each Degree of Success cancels one hit, the last first. */
function* react(play: Play, input: Threat, hits: Data[]): Procedure<Verdict> {
  const { sheet } = play;
  const evasion = evasionsOpen(sheet, input).find((id) => id === input.reaction);
  const landing = { severity: 3 as const, succeeded: false };
  if (!evasion)
    return {
      ...landing,
      id: `takes ${hits.length}`,
      label: `Takes ${counted(hits.length, 'hit')}`,
      hits,
    };

  sheet.reacted = true;
  const cancelled = ({ passed, degrees }: Attempt): number =>
    passed ? Math.min(hits.length, Math.max(1, degrees)) : 0;
  const attempt = yield* percentileTest(play, {
    die: 'evade',
    label: REACTION_NAMES[evasion],
    modifiers: evasionTest(sheet, evasion),
    matters: cancelled,
  });
  const left = hits.slice(0, hits.length - cancelled(attempt));
  const done = evasion === 'dodge' ? 'Dodged' : 'Parried';
  if (left.length === 0) return avoided(evasion, done, done);
  const label = attempt.passed
    ? `${done} ${cancelled(attempt)} of ${hits.length} hits`
    : `Fails to ${evasion}`;
  return {
    ...landing,
    id: `${evasion} ${cancelled(attempt)} of ${hits.length}`,
    label,
    hits: left,
  };
}

export function giveUpReaction(play: Play): void {
  const trait = { id: play.newId(), name: 'All Out Attack', lasts: 'nextTurn', noReaction: true };
  if (!traitWith(play.sheet, 'noReaction'))
    play.sheet.traits.push(coerce(traitsField.item, trait) as Trait);
  play.gain('No reaction until their next turn', 3);
}
