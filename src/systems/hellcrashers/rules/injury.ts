/** An Injury: its row, its cost, and the time that a Moderate one takes to heal. */
import { flag, group } from '../../../engine/fields';
import { aside, roll, type Procedure } from '../../../engine/questions';
import { chooseSet, openTable } from '../../../engine/system/tables';
import { counted } from '../../../engine/words';
import { tables, type InjuryRow } from '../data/tables';
import { HOURS_IN, HOURS_IN_DAY, INJURY_NAMES, type InjuryKind } from '../data/terms';
import { handicapInWords, timeInWords } from '../data/words';
import { defineAction, type Injury, type Play, type Sheet } from '../sheet';
import { hasBounceBack, moderateInjuries } from './character';
import { d6 } from './pools';

const MENDING_DICE = 2;

/** Gives the Injury in words. */
export function* sufferInjury(play: Play, kind: InjuryKind): Procedure<string | undefined> {
  const { sheet } = play;
  const row = yield* rollRow(play, kind);
  const { dice = 0, from = 'all', unit = 'days', rounds = 0, note = '' } = row ?? {};
  const name = row?.name || `${INJURY_NAMES[kind]} Injury`;
  const id = play.newId();
  sheet.injuries.push({ id, kind, name, dice, from, note, unit, hoursNeeded: 0, hoursPassed: 0 });
  sheet.outOfAction = true;
  sheet.roundsToWait = Math.max(sheet.roundsToWait, 1 + rounds);

  play.gain(`${name} · ${kind === 'severe' ? 'permanent' : `2d6 ${unit}`}`, 4);
  if (dice > 0) play.gain(handicapInWords({ dice, from }));
  if (note) play.note(note);
  play.gain(`Out of action${rounds > 0 ? ` · loses ${counted(rounds, 'more round')}` : ''}`, 4);
  return row?.story || undefined;
}

function* rollRow(play: Play, kind: InjuryKind): Procedure<InjuryRow | null> {
  const table = openTable(play, yield* chooseSet(play), kind, tables[kind]);
  if (table.highest === 0) return null;

  const { bonus, ...dice } = table.formula;
  const label = `Which ${INJURY_NAMES[kind]} Injury`;
  const thrown = dice.sides > 1 ? yield* roll({ name: 'injury', label, dice, grade: aside }) : 1;
  const rolled = thrown + bonus;
  const row = table.rowAt(rolled);
  play.note(`${table.source}: rolled ${rolled}`, row?.name);
  return row;
}

/** The roll waits until healing starts, since only then is it known whether they are in hospital. */
function untimedInjuries(sheet: Sheet): Injury[] {
  return moderateInjuries(sheet).filter(({ hoursNeeded }) => hoursNeeded === 0);
}

function* rollMending(play: Play, injury: Injury, hospital: boolean): Procedure {
  const extra = hospital ? (hasBounceBack(play.sheet) ? 2 : 1) : 0;
  const dice = { ...d6(MENDING_DICE + extra), ...(hospital && { keepLowest: MENDING_DICE }) };
  const label = `${injury.name}: ${injury.unit} to heal`;
  const rolled = yield* roll({ name: 'mend', label, dice });
  injury.hoursNeeded = rolled * HOURS_IN[injury.unit];
  const how = hospital ? `the lowest 2 of ${dice.count}d6` : '2d6';
  play.note(`${injury.name} heals in ${how}`, timeInWords(rolled, injury.unit));
}

/** Lets these hours work on every Moderate Injury. */
export function* mendInjuries(play: Play, hours: number, hospital: boolean): Procedure {
  const { sheet } = play;
  for (const injury of moderateInjuries(sheet)) {
    injury.hoursPassed += hours;
    const hasBegun = injury.hoursPassed >= Math.min(HOURS_IN[injury.unit], HOURS_IN_DAY);
    if (injury.hoursNeeded === 0 && hasBegun) yield* rollMending(play, injury, hospital);
    if (injury.hoursNeeded === 0 || injury.hoursPassed < injury.hoursNeeded) continue;

    sheet.injuries = sheet.injuries.filter((other) => other !== injury);
    play.note(injury.name, 'Healed');
    play.gain(`${injury.name} healed`, 0);
  }
}

/** "5 days", or "2d6 days" until it is rolled. */
export function timeToHeal({ hoursNeeded, hoursPassed, unit }: Injury): string {
  if (hoursNeeded === 0) return `2d6 ${unit}`;
  const hours = Math.max(1, hoursNeeded - hoursPassed);
  return hours < HOURS_IN_DAY
    ? counted(hours, 'hour')
    : counted(Math.ceil(hours / HOURS_IN_DAY), 'day');
}

export const hospitalFlag = flag('In hospital', { remember: true });

export const mend = defineAction({
  label: 'Roll healing time',
  hint: 'For each Moderate Injury. Left alone, it is rolled when time passes.',
  menu: 'recovery',
  input: group('Healing time', { hospital: hospitalFlag }),
  applies: (sheet) => untimedInjuries(sheet).length > 0,
  *procedure(play, { hospital }) {
    for (const injury of untimedInjuries(play.sheet)) {
      yield* rollMending(play, injury, hospital);
      play.gain(`${injury.name} · ${timeToHeal(injury)}`);
    }
    return { id: 'onTheMend', label: 'On the mend', severity: 0 };
  },
});
