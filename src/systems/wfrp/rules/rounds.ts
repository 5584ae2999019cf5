/** The end of a round, in the order of the rules. */
import type { Verdict } from '../../../engine/action';
import { d10, d100 } from '../../../engine/dice';
import type { Modifier } from '../../../engine/numbers';
import { roll, type Procedure } from '../../../engine/questions';
import type { RoundRules } from '../../../engine/system/rounds';
import { DEAD } from '../../../engine/verdicts';
import { counted } from '../../../engine/words';
import { CONDITION_NAMES, LOCATIONS, isDouble, locationInWords, twoDigits } from '../data/terms';
import type { Condition, Location } from '../data/terms';
import type { Options } from '../options';
import type { Play, Sheet } from '../sheet';
import { fadeAdvantage } from './advantage';
import { armourAt } from './armour';
import {
  isBleedingOut,
  isMortallyHurt,
  isUnconscious,
  openCriticals,
  rankIn,
  stacksOf,
  toughnessBonus,
  woundsLeft,
} from './character';
import { canStand } from './conditions';
import { closeCriticals, sufferCriticals } from './criticals';
import { overflow, woundsLostTo } from './damage';
import { masterFear } from './fear';
import { coolTest, enduranceTest } from './modifiers';
import { byFire, regenerate } from './regeneration';
import { addStacks, endCondition, stacksRemoved } from './stacks';
import { ownTest } from './tests';
import { checkBleedingOut, die, loseWounds, passOut } from './wounds';

const ROUND_END = [
  weaken,
  succumb,
  bleed,
  sicken,
  wearOff,
  burn,
  shakeOffStun,
  rally,
  masterFear,
  regenerate,
];

/** Rounds would wear these off, so they do not outlast the fight. */
const PASSING: Condition[] = ['broken', 'stunned', 'blinded', 'deafened', 'surprised'];

export function* endRound(play: Play): Procedure<Verdict | undefined> {
  const { sheet } = play;
  const wasOut = isUnconscious(sheet);
  const before = woundsLeft(sheet);
  checkBleedingOut(play);
  for (const step of ROUND_END) {
    yield* step(play);
    if (sheet.dead) return DEAD;
  }
  checkBleedingOut(play);
  closeCriticals(play);
  sheet.ignoresPain = false;
  fadeAdvantage(play);

  if (woundsLeft(sheet) < before) play.gain(`Wounds ${before} → ${woundsLeft(sheet)}`, 4);
  if (!wasOut && isUnconscious(sheet)) return { id: 'passesOut', label: 'Passes out', severity: 5 };
  return undefined;
}

function* weaken(play: Play): Procedure {
  const { sheet } = play;
  if (woundsLeft(sheet) > 0 || sheet.unconscious) return;
  const bonus = toughnessBonus(sheet);
  sheet.roundsAtZero += 1;
  const why = `${counted(sheet.roundsAtZero, 'round')} at 0 Wounds, with TB ${bonus}`;
  if (sheet.roundsAtZero >= bonus) passOut(play, why);
  else play.note(why, 'Still awake');
}

function* succumb(play: Play): Procedure {
  const { sheet } = play;
  if (!isUnconscious(sheet) || !isMortallyHurt(sheet)) return;
  const count = counted(openCriticals(sheet).length, 'Critical Wound');
  die(play, `Unconscious at 0 Wounds, with ${count} and TB ${toughnessBonus(sheet)}`);
}

export function bleedingRisk(sheet: Sheet): number {
  return Math.min(100, 10 * sheet.conditions.bleeding);
}

function* bleed(play: Play): Procedure {
  const { sheet } = play;
  const { bleeding } = sheet.conditions;
  if (!isBleedingOut(sheet)) {
    const ignored = Math.min(bleeding, rankIn(sheet, 'implacable'));
    if (ignored > 0) play.note('Implacable', `Bleeding ${ignored} costs no Wounds`);
    loseWounds(play, bleeding - ignored, `Bleeding ${bleeding - ignored} costs Wounds`);
    return;
  }

  const risk = bleedingRisk(sheet);
  const kills = (rolled: number): boolean => rolled <= risk && !isDouble(rolled);
  const rolled = yield* roll({
    name: 'bleeding',
    label: 'Bleeding to death',
    detail: `${risk} or under kills, but a double clots`,
    dice: d100,
    grade: (total) => isDouble(total) || `${kills(total)}`,
  });
  const why = `Bleeding kills on ${risk} or under: rolled ${twoDigits(rolled)}`;
  if (kills(rolled)) return die(play, why);
  play.note(why, isDouble(rolled) ? 'Clots' : 'Holds on');
  if (isDouble(rolled)) addStacks(play, 'bleeding', -1);
}

function* sicken(play: Play): Procedure {
  const { poisoned } = play.sheet.conditions;
  loseWounds(play, poisoned, `Poisoned ${poisoned} costs Wounds`);
}

/** Blinded and Deafened lose a stack every second round, and Surprised lasts for one. */
function* wearOff(play: Play): Procedure {
  const { sheet } = play;
  for (const condition of ['blinded', 'deafened'] as const) {
    const isDue = sheet.fading[condition];
    sheet.fading[condition] = !isDue && stacksOf(sheet, condition) > 0;
    if (isDue) addStacks(play, condition, -1);
  }
  endCondition(play, 'surprised');
}

/** The body, where it is no better covered than the rest. */
function leastArmoured(sheet: Sheet): Location {
  return LOCATIONS.reduce<Location>(
    (least, each) => (armourAt(sheet, each) < armourAt(sheet, least) ? each : least),
    'body',
  );
}

function* burn(play: Play): Procedure {
  const { ablaze } = play.sheet.conditions;
  if (ablaze === 0) return;
  const location = leastArmoured(play.sheet);
  const label = `Fire damage to the ${locationInWords(location, play.sheet)}`;
  const detail = ablaze > 1 ? `${ablaze - 1} is added` : undefined;
  const rolled = yield* roll({ name: 'ablaze', label, detail, dice: d10 });
  const damage = rolled + ablaze - 1;
  play.note(`${label}: rolled ${rolled}${ablaze > 1 ? `, + ${ablaze - 1}` : ''}`, damage);
  const loss = woundsLostTo(play, { damage, location, type: 'fire' });
  yield* byFire(play, () => sufferCriticals(play, location, overflow(play, loss)));
}

function shakeOffStun(play: Play): Procedure {
  return testAgainst(play, 'stunned', 'endurance', 'Endurance', enduranceTest(play.sheet));
}

function rally(play: Play): Procedure {
  return testAgainst(play, 'broken', 'cool', 'Cool', coolTest(play.sheet));
}

function* testAgainst(
  play: Play,
  condition: Condition,
  die: string,
  skill: string,
  modifiers: Modifier[],
): Procedure {
  const [name, stacks] = [CONDITION_NAMES[condition], stacksOf(play.sheet, condition)];
  if (stacks === 0) return;
  const attempt = yield* ownTest(play, {
    die,
    label: `${skill} against ${name}`,
    modifiers,
    matters: () => false,
    mostLevels: stacks - 1,
  });
  addStacks(play, condition, -stacksRemoved(attempt, stacks));
}

/** What costs Wounds goes on, and so does the count of rounds at 0 Wounds. */
function endFight(play: Play): void {
  const { sheet } = play;
  for (const condition of PASSING) endCondition(play, condition);
  closeCriticals(play);
  Object.assign(sheet, {
    advantage: 0,
    gainedAdvantage: false,
    ignoresPain: false,
    hadDraught: false,
  });
  if (canStand(sheet)) sheet.prone = false;
}

export const rounds: RoundRules<Sheet, Options> = { endRound, endFight };
