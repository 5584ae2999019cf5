/** A hit, in the order of the rules. */
import type { Verdict } from '../../../engine/action';
import { rollAmount } from '../../../engine/amount';
import { amount, choice, flag, group, integer } from '../../../engine/fields';
import type { Procedure } from '../../../engine/questions';
import { DEAD } from '../../../engine/verdicts';
import { damageTaken } from '../../shared/damage-taken';
import { TAKEN_OUT } from '../../shared/taken-out';
import { DIED_OF_WOUNDS, STUN_STORIES, WOUND_STORIES } from '../data/stories';
import {
  BODY,
  CRITICAL,
  DEADLY,
  LEVEL_NAMES,
  LOCATION_NAMES,
  locationName,
  SERIOUS,
  locationInWords,
  type Level,
  type Location,
} from '../data/terms';
import { SURGERY_NAMES, type Surgery } from '../data/treatment';
import { defineAction, type Play } from '../sheet';
import { comeRound, isTakenOut, isUnconscious } from './character';
import { dieOfWounds, riskAttributes, stayConscious } from './shock';
import { attempt, endurance } from './task';
import {
  baseOf,
  bleeding,
  built,
  levelAt,
  levelOf,
  stunBase,
  stunLevel,
  surgeryAwaited,
  woundLevel,
} from './tracks';

export const hit = defineAction({
  label: 'Take a hit',
  time: 'fight',
  input: group('Hit', {
    location: choice('Location', LOCATION_NAMES, { initial: 'chest' }),
    damage: amount('Damage', { sides: [6, 10], hint: 'After armour.' }),
    stun: flag('Stun hit', { hint: 'Goes to the stun track, and only a little of it wounds.' }),
  }),
  title: ({ location, stun }, sheet) =>
    `${stun ? 'Stun hit' : 'Hit'} to the ${locationInWords(location, sheet)}`,
  likeness: ['location', 'damage'],
  *procedure(play, { location, damage, stun }) {
    const { sheet, options } = play;
    const dealt = (yield* rollAmount('damage', 'Damage', damage)).total;
    play.tell(dealt, stun ? 'stun' : 'damage');
    play.note('Damage after armour', dealt);
    const total = damageTaken(play, dealt, { location, type: stun ? 'stun' : 'wound' });
    if (total === 0) return { id: 'noDamage', label: 'No damage', severity: 0 };

    comeRound(sheet, options);
    const before = woundLevel(sheet, options);
    const wasOut = isUnconscious(sheet, options);
    const points = stun ? takeStun(play, location, total) : total;
    if (points > 0) {
      takeWound(play, location, points);
      if (dieOfWounds(play)) return { ...DEAD, story: DIED_OF_WOUNDS };
      yield* judgeBlow(play, location, points);
      if (woundLevel(sheet, options) === DEADLY) yield* stayConscious(play);
    }

    const isStunWorse = stun && stunLevel(sheet, options) >= levelAt(sheet, options, location);
    const verdict = isStunWorse || points === 0 ? stunVerdict(play) : woundVerdict(play, location);
    const outcome = unlessOut(play, verdict, wasOut);
    const reachedCritical = before < CRITICAL && woundLevel(sheet, options) >= CRITICAL;
    if (reachedCritical && !isTakenOut(sheet, options)) yield* riskAttributes(play);
    return outcome;
  },
});

function levelInWords(level: Level): string {
  return level > 0 ? LEVEL_NAMES[level] : 'No effect yet';
}

/** Gives the part of a stun hit that wounds. */
function takeStun(play: Play, location: Location, damage: number): number {
  const { stunFactor } = BODY[location];
  const points = Math.floor(damage * stunFactor);
  play.note(`× ${stunFactor} for the ${locationInWords(location, play.sheet)}`, `${points} stun`);
  play.stakes(`${damage} × ${stunFactor} = ${points} stun`);
  addStun(play, points);

  const constitution = built(play.sheet, 'CON');
  const spill = Math.floor(points / constitution);
  play.note(`${points} ÷ CON ${constitution} goes on as a wound`, spill);
  return spill;
}

function addStun(play: Play, points: number): void {
  const { sheet, options } = play;
  const before = sheet.stun;
  sheet.stun += points;
  const level = stunLevel(sheet, options);
  play.note(`Stun ${sheet.stun}, on a base of ${stunBase(sheet)}`, levelInWords(level));
  play.stakes(`stun track ${before} → ${sheet.stun}`);
  play.gain(`Stun ${before} → ${sheet.stun}`, level || undefined);
}

function takeWound(play: Play, location: Location, points: number): void {
  const { sheet, options } = play;
  const name = locationName(location, play.sheet);
  const before = sheet.damage[location];
  sheet.damage[location] += points;
  const after = sheet.damage[location];
  const level = levelAt(sheet, options, location);
  play.note(`${name} ${after}, on a base of ${baseOf(sheet, location)}`, levelInWords(level));
  play.stakes(
    `${name} ${before} + ${points} = ${after}${level > 0 ? `, ${LEVEL_NAMES[level]}` : ''}`,
  );
  play.gain(`${name} ${before} → ${after}`, level || undefined);

  const undone = { treated: false, safe: false, stableMinutes: 0, daysHealing: 0 };
  Object.assign(sheet.care[location], undone);
  const scar = sheet.scars[location];
  scar.count += 1;
  scar.worst = Math.max(scar.worst, level);
}

/** Whether this one blow, by itself, leaves a need for surgery. */
function* judgeBlow(play: Play, location: Location, points: number): Procedure {
  const { sheet, options } = play;
  const care = sheet.care[location];
  const alone = levelOf(points, baseOf(sheet, location), options);
  if (alone >= SERIOUS) {
    play.note('This blow alone is', LEVEL_NAMES[alone]);
    care.surgery = yield* surgeryAfter(play, alone, care.surgery);
  }

  const awaited = surgeryAwaited(sheet, options, location);
  if (awaited) play.gain(`Needs ${SURGERY_NAMES[awaited].toLowerCase()}`, 4);
  if (bleeding(sheet, options).includes(location)) play.gain('Bleeding by the hour', 5);
}

/** A need for surgery is never lowered by a later blow, so some rolls cannot matter. */
function* surgeryAfter(
  play: Play,
  alone: Level,
  awaited: Surgery | 'none',
): Procedure<Surgery | 'none'> {
  if (alone === DEADLY || awaited === 'invasive') return 'invasive';
  if (awaited === 'major' || (alone === SERIOUS && awaited === 'minor')) return awaited;

  const label = alone === SERIOUS ? 'Avoid surgery' : 'Avoid major surgery';
  const passed = yield* attempt(play, endurance(play.sheet, 'surgery', label));
  if (alone === SERIOUS) return passed ? 'none' : 'minor';
  return passed ? 'minor' : 'major';
}

function woundVerdict({ sheet, options }: Play, location: Location): Verdict {
  const level = levelAt(sheet, options, location);
  const story = WOUND_STORIES[location][level];
  if (level === 0) return { id: 'grazed', label: 'Grazed', severity: 0, story };

  const name = LEVEL_NAMES[level];
  const surgery = surgeryAwaited(sheet, options, location);
  if (!surgery || level === DEADLY) {
    return { id: `wound ${level}`, label: `${name} wound`, brief: name, severity: level, story };
  }
  const label = `${name}, ${SURGERY_NAMES[surgery].toLowerCase()}`;
  // A Critical wound nearly always needs some, so in a tight place it is enough to say which.
  const brief = level === CRITICAL ? SURGERY_NAMES[surgery] : undefined;
  return { id: `wound ${level} ${surgery}`, label, brief, severity: level, story };
}

function stunVerdict({ sheet, options }: Play): Verdict {
  const level = stunLevel(sheet, options);
  const label = level === 0 ? 'Shaken off' : `${LEVEL_NAMES[level]} stun`;
  return { id: `stun ${level}`, label, severity: level, story: STUN_STORIES[level] };
}

function unlessOut({ sheet, options }: Play, verdict: Verdict, wasOut: boolean): Verdict {
  const { story } = verdict;
  if (isTakenOut(sheet, options)) return { ...TAKEN_OUT, story };
  if (wasOut || !isUnconscious(sheet, options)) return verdict;
  return {
    id: 'deadlyUnconscious',
    label: 'Deadly, unconscious',
    brief: 'Unconscious',
    severity: 5,
    story,
  };
}

export const tire = defineAction({
  label: 'Add fatigue',
  hint: 'Goes to the stun track, with no wound.',
  menu: 'sheet',
  input: group('Fatigue', { points: integer('Points', { initial: 1 }) }),
  procedure(play, { points }) {
    comeRound(play.sheet, play.options);
    const wasOut = isUnconscious(play.sheet, play.options);
    addStun(play, points);
    return unlessOut(play, stunVerdict(play), wasOut);
  },
});
