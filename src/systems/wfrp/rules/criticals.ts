/** Steps 4 to 6 of a hit, and the healing of a Critical Wound. */
import type { Verdict } from '../../../engine/action';
import { rollAmount } from '../../../engine/amount';
import { coerce } from '../../../engine/coerce';
import { choose, type Procedure } from '../../../engine/questions';
import { chooseSet, openTable, type OpenTable } from '../../../engine/system/tables';
import { counted } from '../../../engine/words';
import { conditionsOf, penaltyInWords, rowInWords, type CriticalRow } from '../data/row';
import { tables } from '../data/tables';
import { TABLE_FOR, isSameCondition, locationName } from '../data/terms';
import type { Location } from '../data/terms';
import { criticalList, type Critical, type Play } from '../sheet';
import { armourAt, loseArmourPoint } from './armour';
import { nameOf, openCriticals, stacksInForce, toughnessBonus } from './character';
import { gainStacks } from './stacks';
import { die, fallProne, loseWounds, passOut } from './wounds';

export const DEFLECTED: Verdict = { id: 'deflected', label: 'Deflected', severity: 2 };

export interface Suffered {
  /** After step 4. */
  values: number[];
  deflected: boolean;
  story?: string;
}

/** `values` are those of one hit, the double's first. `tableSet` names the weapon's tables. */
export function* sufferCriticals(
  play: Play,
  location: Location,
  values: number[],
  tableSet = '',
): Procedure<Suffered> {
  const { sheet } = play;
  const [first] = values;
  if (first === undefined) return { values: [], deflected: false };

  const tableId = TABLE_FOR[location];
  const table = sheet.suddenDeath
    ? undefined
    : openTable(play, yield* chooseSet(play, tableSet), tableId, tables[tableId]);
  const deflected = yield* deflect(play, location, first + openCriticals(sheet).length, table);

  const criticals = values.slice(deflected ? 1 : 0).map((value) => record(play, location, value));
  const stories: string[] = [];
  for (const critical of criticals) {
    if (sheet.dead) break;
    if (table) stories.push(yield* applyRow(play, critical, table));
    else suddenDeath(play, critical);
  }
  const story = stories.join(' ').trim() || undefined;
  return { values: criticals.map(({ value }) => value), deflected, story };
}

/** Step 4. */
function record(play: Play, location: Location, rolled: number): Critical {
  const earlier = openCriticals(play.sheet).length;
  const value = rolled + earlier;
  if (earlier > 0) {
    play.note(`+${rolled}, and ${counted(earlier, 'unhealed Critical Wound')}`, `+${value}`);
  }
  const critical = coerce(criticalList.item, { id: play.newId(), location, value }) as Critical;
  play.sheet.criticals.push(critical);
  return critical;
}

/** Step 5. */
function* deflect(
  play: Play,
  location: Location,
  value: number,
  table: OpenTable<CriticalRow> | undefined,
): Procedure<boolean> {
  const { sheet, options } = play;
  const armour = armourAt(sheet, location);
  if (!options.deflection || armour === 0) return false;

  const row = table?.rowAt(value);
  const kills = table ? row?.kills : value > toughnessBonus(sheet);
  const otherwise = table ? 'No further effect.' : kills ? 'Dead.' : 'Unconscious.';
  const cost = `${locationName(location, play.sheet)} armour ${armour} → ${armour - 1}`;
  const answer = yield* choose({
    name: 'deflect',
    label: `Critical Wound +${value}`,
    assumption: 'it is not deflected',
    detail: 'Armour can take it instead.',
    options: [
      {
        value: 'take',
        label: 'Take it',
        detail: row ? `${row.name}. ${rowInWords(row)}` : otherwise,
        severity: kills ? 6 : 4,
      },
      { value: 'deflect', label: 'Deflect it', detail: `${cost}, until repaired.`, severity: 2 },
    ],
  });
  if (answer === 'take') return false;

  loseArmourPoint(sheet, location);
  play.note(`Critical Wound +${value}`, DEFLECTED);
  play.gain(cost, 2);
  return true;
}

function suddenDeath(play: Play, { value }: Critical): void {
  const bonus = toughnessBonus(play.sheet);
  if (value > bonus) die(play, `Sudden Death: +${value} is over TB ${bonus}`);
  else passOut(play, `Sudden Death: +${value} is not over TB ${bonus}`);
}

/** Step 6. Gives the injury in words. */
function* applyRow(
  play: Play,
  critical: Critical,
  table: OpenTable<CriticalRow>,
): Procedure<string> {
  const row = table.rowAt(critical.value);
  if (!row) {
    play.gain(`Critical Wound: ${nameOf(critical)}`, 4);
    return '';
  }

  const { name, note, penalty, tests, surgery, permanent } = row;
  const gave = conditionsOf(row).map((given, index) => ({ id: `${index}`, name: given.id }));
  const timed = row.days !== 0 || surgery || (gave.length > 0 && penalty === 0 && !note);
  Object.assign(critical, { name, note, penalty, tests, surgery, permanent, gave, timed });
  play.note(`${table.source}: +${critical.value}`, name);
  play.gain(nameOf(critical), row.kills ? 6 : 4);

  loseWounds(play, row.wounds, `${nameOf(critical)} costs ${counted(row.wounds, 'Wound')}`);
  for (const given of conditionsOf(row)) yield* gainStacks(play, given.id, given.stacks);
  if (row.prone) fallProne(play);
  if (row.unconscious) passOut(play, nameOf(critical));
  if (penalty > 0) play.gain(penaltyInWords(row));
  if (note) play.note(note);
  if (surgery) play.gain('Needs surgery', 4);

  critical.days = (yield* rollAmount('days', `${nameOf(critical)}: days to heal`, row.days)).total;
  if (row.kills) die(play, nameOf(critical));
  else if (critical.days > 0) play.gain(`Heals in ${counted(critical.days, 'day')}`);
  return row.story;
}

/** Marks healed each Critical Wound whose effects have all ended. */
export function closeCriticals(play: Play): void {
  const inForce = stacksInForce(play.sheet);
  for (const critical of openCriticals(play.sheet)) {
    critical.gave = critical.gave.filter((given) =>
      inForce.some(({ id }) => isSameCondition(id, given.name)),
    );
    const isWaiting = critical.days > 0 || critical.surgery || critical.gave.length > 0;
    if (critical.timed && !isWaiting) markHealed(play, critical);
  }
}

export function markHealed(play: Play, critical: Critical): void {
  Object.assign(critical, { healed: true, days: 0, surgery: false, gave: [] });
  play.note(nameOf(critical), 'Healed');
  play.gain(`${nameOf(critical)} healed`, 0);
}
