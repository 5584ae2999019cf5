/** A hit, in the order of the rules. */
import { quietly, type Verdict } from '../../../engine/action';
import { copyOf } from '../../../engine/fields';
import { d5 } from '../../../engine/dice';
import { sum, unlessZero, type Modifier } from '../../../engine/numbers';
import { aside, roll, type Procedure } from '../../../engine/questions';
import type { Severity } from '../../../engine/status';
import { DEAD } from '../../../engine/verdicts';
import { counted } from '../../../engine/words';
import { TAKEN_OUT } from '../../shared/taken-out';
import { wearCover } from '../attacks/cover';
import { WITNESSING_DEATH, deathScene } from '../data/deaths';
import { ROWS } from '../data/rows';
import {
  CRIPPLING,
  DAMAGE_TYPES,
  LETHAL,
  locationName,
  TYPE_NAMES,
  categoryName,
  locationInWords,
} from '../data/terms';
import { FLAT_TARGET, resistCell } from '../data/toughness';
import type { Options } from '../options';
import { defineAction, type Play, type Sheet } from '../sheet';
import {
  adjustBlow,
  suggestShield,
  blowInput,
  coverMet,
  gradeBlow,
  whyIgnored,
  type Blow,
  type GradedBlow,
} from './blow';
import {
  current,
  injuryStatus,
  isTakenOut,
  modifiersTo,
  penalties,
  shocksWitnesses,
  workingField,
} from './character';
import { armourAt, loseArmour } from './armour';
import { offerActed, rollD5PlusOne } from './conditions';
import { DEAD_OF_FATIGUE, checkFatigue } from './fatigue';
import { storyOf } from './harm';
import { rowAt, sufferRow } from './injury';
import { isPassed, ownTest, percentileTest } from './percentile';
import { sufferQualities, tryField } from './qualities';
import { writeInBox } from './track';

export const hit = defineAction({
  label: 'Take a hit',
  time: 'fight',
  input: blowInput,
  title: ({ location }, sheet) => `Hit to the ${locationInWords(location, sheet)}`,
  adjust: adjustBlow,
  suggest: suggestShield,
  likeness: ['location', 'damage'],
  *procedure(play, input) {
    const ignored = whyIgnored(play.sheet, input);
    if (ignored) {
      play.note(ignored);
      play.stakes(ignored);
      return { id: 'ignored', label: 'Ignored', severity: 0 };
    }

    const isForetold = !input.pastField && workingField(play.sheet) && foretell(play, input);
    const field = input.pastField ? undefined : yield* tryField(play);
    if (field) return { id: 'field', label: `Stopped by ${field}`, brief: 'Field', severity: 0 };
    return yield* sufferBlow(play, input, isForetold);
  },
});

/** A field is rolled first, but the pad and the log still say how hard the hit that it meets is. Gives whether they could. */
function foretell(play: Play, blow: Blow): boolean {
  let isTold = false;
  const tell: Play['tell'] = (damage, kind) => {
    isTold = true;
    play.tell(damage, kind);
  };
  const { stakes, sheet } = play;
  gradeBlow({ ...quietly(play), sheet: copyOf(sheet), stakes, tell }, blow).next(null);
  return isTold;
}

/** Steps 2 to 11. */
export function* sufferBlow(play: Play, input: Blow, isForetold = false): Procedure<Verdict> {
  const { sheet } = play;
  const wasStunned = sheet.stunned;
  const blow = yield* gradeBlow(isForetold ? { ...play, stakes() {} } : play, input);
  noteCategory(play, blow);
  if (coverMet(sheet, blow) > 0) wearCover(play, blow.force);
  const category = yield* resistInjury(play, blow);
  const status = category > 0 ? stackInjury(play, blow, category) : 0;
  if (status === LETHAL) return yield* die(play, blow);

  const verdict = status > 0 ? yield* injure(play, blow, category, status) : unhurt(blow);
  if (!blow.ignoresArmour) wearArmour(play, blow, Math.max(blow.category, status));
  if (blow.ignites || (blow.mayIgnite && (yield* catchesFire(play)))) yield* ignite(play, blow);
  yield* sufferQualities(play, blow, wasStunned);
  yield* checkFatigue(play);
  if (sheet.dead) return DEAD_OF_FATIGUE;
  const mayLoseTurns = !isTakenOut(sheet) && (status > 0 || sheet.stunned > wasStunned);
  return mayLoseTurns ? { ...verdict, offers: offerActed(sheet) } : verdict;
}

function noteCategory(play: Play, { category, bonus }: GradedBlow): void {
  if (category === 0) {
    play.note(`No more than TB ${bonus}`, 'No injury');
    play.stakes(`no more than TB ${bonus}`);
    return;
  }
  const status = injuryStatus(play.sheet);
  const stacking = status > 0 && category < LETHAL ? `, stacks on ${categoryName(status)}` : '';
  play.note(`More than ${category} × TB ${bonus}`, numbered(category));
  play.stakes(categoryName(category) + stacking);
}

/** Steps 5 and 6: the category that is left. */
function* resistInjury(play: Play, blow: GradedBlow): Procedure<number> {
  const { sheet, options } = play;
  if (blow.category === 0 || blow.category === LETHAL) return blow.category;

  const { bonus } = blow;
  const cell = resistCell(blow.category, bonus);
  if (cell === 'dead' || cell === 'immune') {
    const name = `${categoryName(blow.category)} hits`;
    play.note(`TB ${bonus} ${cell === 'dead' ? 'cannot survive' : 'is not hurt by'} ${name}`);
    return cell === 'dead' ? LETHAL : 0;
  }

  const category = typeof cell === 'number' ? blow.category : (cell.as ?? blow.category);
  if (category !== blow.category) play.note(`TB ${bonus} lessens it`, numbered(category));

  const floor = injuryStatus(sheet) > 0 ? 1 : 0;
  if (category <= floor) {
    play.note('The injured cannot resist below Light', 'No roll');
    return category;
  }

  const left = (degrees: number): number => Math.max(floor, category - degrees);
  const { degrees } = yield* percentileTest(play, {
    die: 'resist',
    label: 'Resist',
    modifiers: resistModifiers(sheet, options, cell, blow.defence),
    soFar: `${blow.category} ${blow.defence}`,
    matters(attempt) {
      const status = stacked(sheet, options, left(attempt.degrees));
      return options.effectsFrom === 'hit' && status < LETHAL ? left(attempt.degrees) : status;
    },
  });
  if (left(degrees) < category) {
    play.note('Resisted down to', left(degrees) > 0 ? numbered(left(degrees)) : 'Nothing');
  }
  return left(degrees);
}

export function resistModifiers(
  sheet: Sheet,
  options: Options,
  cell: number | { flat: true },
  defence: number,
): Modifier[] {
  if (typeof cell !== 'number') return [{ label: 'flat', value: FLAT_TARGET }];
  return [
    { label: 'T', value: current(sheet, 'T') },
    { label: 'table', value: cell },
    ...unlessZero('armour', options.armourAidsResist ? defence : 0),
    ...(options.penaltyOnResist ? penalties(sheet) : []),
    ...modifiersTo(sheet, 'T', 'resist'),
  ];
}

/** The status that a hit of this category would leave. */
export function stacked(sheet: Sheet, options: Options, category: number): number {
  const highest = options.stackingKills || category === LETHAL ? LETHAL : CRIPPLING;
  return Math.min(highest, injuryStatus(sheet) + category);
}

/** Step 7: the new status. */
function stackInjury(play: Play, blow: GradedBlow, category: number): number {
  const { sheet, options } = play;
  const before = injuryStatus(sheet);
  const status = stacked(sheet, options, category);
  if (before > 0 && category < LETHAL) play.note(`Stacks on ${numbered(before)}`, numbered(status));

  writeInBox(sheet, status, blow.net);
  const scar = sheet.scars[blow.location];
  scar.count += 1;
  scar.worst = Math.max(scar.worst, status);
  return status;
}

function* injure(
  play: Play,
  blow: GradedBlow,
  category: number,
  status: number,
): Procedure<Verdict> {
  const { sheet, options } = play;
  const { location, type } = blow;
  const place = { location, row: options.effectsFrom === 'hit' ? category : status };

  const effects = yield* sufferRow(play, place, type);
  sheet.injuries.push({ id: play.newId(), location, type, box: status, effects });

  const story = storyOf(rowAt(place), type);
  if (isTakenOut(sheet)) return { ...TAKEN_OUT, story };
  return {
    id: `injury ${status}`,
    label: `${categoryName(status)} injury`,
    brief: categoryName(status),
    severity: status as Severity,
    blow:
      category < status
        ? { label: categoryName(category), severity: category as Severity }
        : undefined,
    story,
  };
}

function unhurt({ category }: GradedBlow): Verdict {
  return category > 0
    ? { id: 'shruggedOff', label: 'Shrugged off', severity: 0 }
    : { id: 'noInjury', label: 'No injury', severity: 0 };
}

/** Step 9. */
function wearArmour(play: Play, { location, type }: GradedBlow, upToRow: number): void {
  const before = armourAt(play.sheet, location, type);
  const wear = sum(ROWS[location].slice(0, upToRow).map((row) => row.wear ?? 0));
  const lost = play.options.armourWear ? loseArmour(play.sheet, location, type, wear) : 0;
  if (lost === 0) return;

  play.note('The hit damages the armour there', -lost);
  play.gain(
    `${locationName(location, play.sheet)} ${TYPE_NAMES[type]} armour ${before} → ${before - lost}`,
  );
}

function* catchesFire(play: Play): Procedure<boolean> {
  const { passed } = yield* percentileTest(play, {
    die: 'catchFire',
    label: 'Agility against catching fire',
    modifiers: ownTest(play.sheet, 'Ag'),
    matters: isPassed,
    isAside: true,
  });
  return !passed;
}

/** Step 10. */
function* ignite(play: Play, { mayIgnite }: Blow): Procedure {
  const { sheet } = play;
  sheet.clinging = mayIgnite || (sheet.clinging && sheet.burning > 0);
  if (sheet.burning === 0) sheet.fires += 1;
  if (sheet.burning <= d5.sides) {
    sheet.burning = Math.max(sheet.burning, yield* rollD5PlusOne(play, 'burn', 'Rounds Burning'));
  }
  play.gain(`Burning · ${counted(sheet.burning, 'round')}`, 5);
}

function* die(play: Play, { location, type, ignoresArmour }: GradedBlow): Procedure<Verdict> {
  const { sheet, options } = play;
  const { story, hazard, scatter } = deathScene(location, type);
  sheet.dead = true;
  sheet.injuries.push({ id: play.newId(), location, type, box: LETHAL, effects: hazard });
  play.gain(hazard);
  if (shocksWitnesses(play.sheet, play.options)) play.gain(WITNESSING_DEATH);

  if (scatter !== undefined) {
    const label = 'How far the held item flies';
    const rolled = yield* roll({ name: 'flung', label, dice: d5, grade: aside });
    play.note(`${label}: rolled ${rolled}, + ${scatter}`, `${rolled + scatter} m`);
    play.gain(`What the hand held lands ${rolled + scatter} m away`);
  }
  const wears = options.armourWear && !ignoresArmour;
  if (wears && DAMAGE_TYPES.some((each) => armourAt(sheet, location, each) > 0)) {
    for (const each of DAMAGE_TYPES)
      loseArmour(sheet, location, each, armourAt(sheet, location, each));
    play.gain(`${locationName(location, play.sheet)} armour destroyed`);
  }
  return { ...DEAD, story };
}

function numbered(category: number): string {
  return `${categoryName(category)} (${category})`;
}
