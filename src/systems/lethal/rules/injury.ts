/** Step 8 of a hit: the effects of one row. */
import { d5 } from '../../../engine/dice';
import { text, group } from '../../../engine/fields';
import { turnsToCount } from '../../../engine/traits/actions';
import { passedOrFailed } from '../../../engine/verdicts';
import { spellOut } from '../../../engine/words';
import { totalOf, unlessZero, type Modifier } from '../../../engine/numbers';
import { aside, roll, rollOrWait, type Procedure } from '../../../engine/questions';
import { isLimb, type MaimingKind } from '../data/maimings';
import { RAISES, ROWS, type Harm, type Row } from '../data/rows';
import {
  CHARACTERISTICS,
  TYPE_NAMES,
  categoryName,
  locationInWords,
  type DamageType,
  type Location,
} from '../data/terms';
import { defineAction, type Play, type Sheet } from '../sheet';
import { wordsOf } from '../words';
import { isStunProof } from './conditions';
import { certainHarm, dropInWords, harmInWords, lastingPart, raisedBy } from './harm';
import { isPassed, ownTest, percentileRoll, settleRoll } from './percentile';

/** Names a row of the effects sheet. */
export interface RowPlace {
  location: Location;
  row: number;
}

export function rowAt({ location, row }: RowPlace): Row {
  return ROWS[location][row - 1] as Row;
}

/** Gives the lasting harm in words, which is written beside the track. */
export function* sufferRow(play: Play, place: RowPlace, type: DamageType): Procedure<string> {
  const row = rowAt(place);
  // The Agility test is made as the hit lands, before its effects weigh on the character.
  const agility = ownTest(play.sheet, 'Ag', ...unlessZero('injury', row.agility?.modifier ?? 0));

  play.note(
    `Effects of the injury to the ${locationInWords(place.location)}`,
    categoryName(place.row),
  );
  const harm = certainHarm(row, place.row, type);
  noteRaises(play, harm, type);
  const certain = yield* suffer(play, place, harm);
  const rolled = yield* suffer(play, place, yield* rolledHarm(play, row, type));

  const isAlreadyDown = row.agility?.or.stance !== undefined && play.sheet.stance !== 'standing';
  if (row.agility && !isAlreadyDown) yield* testAgility(play, place, agility);

  if (type === 'W') corrupt(play, place.row);
  return lastingInWords(play, certain, rolled);
}

/** As `sufferRow`, with only what outlasts the fight. */
export function* sufferLasting(play: Play, place: RowPlace, type: DamageType): Procedure<string> {
  const row = rowAt(place);
  const certain = yield* suffer(play, place, lastingPart(certainHarm(row, place.row, type)));
  const rolled = yield* suffer(play, place, lastingPart(yield* rolledHarm(play, row, type)));
  if (type === 'W') corrupt(play, place.row);
  return lastingInWords(play, certain, rolled);
}

function lastingInWords(play: Play, ...harms: Harm[]): string {
  return harms
    .flatMap((harm) => harmInWords(lastingPart(harm), wordsOf(play.options)))
    .map(({ label }) => label)
    .join(', ');
}

/** What the row's own table gives, if it has one. */
function* rolledHarm(play: Play, { table }: Row, type: DamageType): Procedure<Harm> {
  if (!table) return {};
  if (table.helmetSaves && play.sheet.closedHelmet) {
    play.note('A closed helmet saves the senses');
    return {};
  }
  const { die, label, dice, results } = table;
  const rolled = yield* roll({ name: die, label, dice, grade: aside });
  const result = results.find(({ upTo }) => rolled <= upTo);
  play.note(`${label}: rolled ${rolled}`, result?.name);
  return raisedBy(type, result?.gives ?? {});
}

function corrupt(play: Play, points: number): void {
  play.sheet.corruption += points;
  play.gain(`Physical Corruption +${points}`, 3);
}

function noteRaises(play: Play, harm: Harm, type: DamageType): void {
  const raised = {
    tcd: harm.tcd && 'characteristic damage',
    dazeAndStun: harm.stunned ? 'Stunned' : harm.dazed && 'Dazed',
    bleeding: harm.bleeding && 'Bleeding',
  };
  for (const name of RAISES[type].map((effect) => raised[effect])) {
    if (name) play.note(`${TYPE_NAMES[type]} raises ${name}`, '+1');
  }
  if (type === 'E' && harm.seared)
    play.note('Energy sears: Fatigue for Bleeding', `+${harm.seared}`);
}

/** Gives the harm that was in fact done. */
function* suffer(play: Play, place: RowPlace, given: Harm): Procedure<Harm> {
  const { sheet } = play;
  const { drop, stunDie, ...harm } = given;
  if ((stunDie || harm.stunned) && isStunProof(play)) delete harm.stunned;
  else if (stunDie) {
    const rolled = yield* roll({ name: 'stun', label: 'Turns Stunned', dice: d5, grade: aside });
    play.note('Turns Stunned: rolled', rolled);
    harm.stunned = (harm.stunned ?? 0) + rolled;
  }
  if (sheet.daemonic && harm.pcd) {
    play.note('A daemon takes no permanent damage');
    delete harm.pcd;
  }
  if (sheet.stance === 'prone') delete harm.stance;

  sheet.dazed = Math.max(sheet.dazed, turnsToCount(play, harm.dazed ?? 0));
  sheet.stunned = Math.max(sheet.stunned, turnsToCount(play, harm.stunned ?? 0));
  sheet.fatigue += harm.fatigue ?? 0;
  sheet.bleeding += harm.bleeding ?? 0;
  sheet.stance = harm.stance ?? sheet.stance;
  for (const characteristic of CHARACTERISTICS) {
    sheet.tcd[characteristic] += harm.tcd?.[characteristic] ?? 0;
    sheet.pcd[characteristic] += harm.pcd?.[characteristic] ?? 0;
  }
  if (harm.maiming) maim(play, harm.maiming, place.location);

  for (const { label, severity } of harmInWords(harm, wordsOf(play.options)))
    play.gain(label, severity);
  if (drop) yield* scatter(play, place);
  return harm;
}

function maim(play: Play, kind: MaimingKind, location: Location): void {
  const { maimings, traits } = play.sheet;
  if (isLimb(kind)) {
    play.sheet.traits = traits.filter(
      (each) => each.kind !== 'bionic' || each.location !== location,
    );
  }
  const earlier = maimings.find((other) => other.kind === kind && other.location === location);
  if (earlier) Object.assign(earlier, { replaced: false, healed: false });
  else maimings.push({ id: play.newId(), kind, location, replaced: false, healed: false });
}

function* testAgility(play: Play, place: RowPlace, modifiers: Modifier[]): Procedure {
  const target = totalOf(modifiers);
  const label = agilityLabel(place);
  play.note(`${label}: ${spellOut(modifiers)}`, target);

  const question = { ...percentileRoll('agility', label, target), grade: aside };
  const rolled = target < 1 ? 100 : yield* rollOrWait(question);
  if (rolled === undefined) return owe(play, { ...place, roll: 'agility', target });
  const test = { die: 'agility', label, matters: isPassed, isAside: true };
  if (target < 1 || !(yield* settleRoll(play, test, target, rolled)).passed) {
    yield* suffer(play, place, rowAt(place).agility?.or ?? {});
  }
}

function* scatter(play: Play, place: RowPlace): Procedure {
  const row = rowAt(place);
  const drop = row.gives.drop ?? row.agility?.or.drop ?? { bonus: 0 };
  const rolled = yield* rollOrWait({ name: 'scatter', label: SCATTER, dice: d5, grade: aside });
  if (rolled === undefined) return owe(play, { ...place, roll: 'scatter', target: 0 });
  play.note(`${SCATTER}: rolled ${rolled}`, `${rolled + drop.bonus} m`);
  play.gain(dropInWords(drop, rolled + drop.bonus));
}

type Owed = Sheet['owed'][number];

const SCATTER = 'How far it scatters';

function agilityLabel(place: RowPlace): string {
  return rowAt(place).agility?.or.drop ? 'Agility to hold on' : 'Agility to stay up';
}

export function owedLabel(owed: Omit<Owed, 'id'>): string {
  return owed.roll === 'agility' ? agilityLabel(owed) : 'Scatter what was dropped';
}

function owe(play: Play, owed: Omit<Owed, 'id'>): void {
  play.sheet.owed.push({ id: play.newId(), ...owed });
  play.note(owedLabel(owed), 'Left for later');
}

export const rollOwed = defineAction({
  label: 'Make a waiting roll',
  input: group('Roll', { id: text('Roll', { hidden: true }) }),
  title(input, sheet) {
    const owed = sheet.owed.find(({ id }) => id === input.id);
    return owed ? owedLabel(owed) : 'A waiting roll';
  },
  *procedure(play, input) {
    const owed = play.sheet.owed.find(({ id }) => id === input.id);
    if (!owed) return { id: 'alreadyRolled', label: 'Already rolled' };
    play.sheet.owed = play.sheet.owed.filter((other) => other !== owed);
    const place = { location: owed.location, row: owed.row };

    if (owed.roll === 'scatter') {
      yield* scatter(play, place);
      return { id: 'scattered', label: 'Scattered' };
    }
    play.stakes(`Agility on ${owed.target}`);
    const rolled = yield* roll(percentileRoll('agility', owedLabel(owed), owed.target));
    const test = { die: 'agility', label: owedLabel(owed), matters: isPassed };
    if ((yield* settleRoll(play, test, owed.target, rolled)).passed) return passedOrFailed(true);
    yield* suffer(play, place, rowAt(place).agility?.or ?? {});
    return { id: 'failed', label: 'Failed', severity: 3 };
  },
});
