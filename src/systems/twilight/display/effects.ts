/** The effect rows in words, from the data that the rules run on. */
import { counted } from '../../../engine/words';
import {
  LOWERINGS,
  MOST_THREAT,
  MOVEMENTS,
  PACE_SPEEDS,
  STUN_ROWS,
  WOUND_ROWS,
  type Hindrance,
  type Row,
} from '../data/effects';
import { CRITICAL, DEADLY, type Level } from '../data/terms';

function handicapInWords({ penalty, harder }: Hindrance): string {
  const parts = [harder && `${counted(harder, 'level')} harder`, penalty && `−${penalty}`];
  return parts.filter(Boolean).join(' and ');
}

function byKind(noun: string, physical: string, mental: string): string[] {
  if (physical === mental) return physical ? [`All ${noun} ${physical}`] : [];
  return [physical && `Physical ${noun} ${physical}`, mental && `Mental ${noun} ${mental}`].filter(
    Boolean,
  );
}

export function tasksInWords(physical: Hindrance, mental: Hindrance): string[] {
  return byKind('tasks', handicapInWords(physical), handicapInWords(mental));
}

function rowInWords({ movement, physical = {}, mental = {} }: Row): string[] {
  const limit = MOVEMENTS[movement] ?? MOVEMENTS[0];
  const lowering = ({ attributes }: Hindrance): string =>
    attributes ? LOWERINGS[attributes].words : '';
  return [
    'check' in limit ? `${limit.words} (${PACE_SPEEDS[limit.check]})` : limit.words,
    ...tasksInWords(physical, mental),
    ...byKind('attributes', lowering(physical), lowering(mental)),
  ];
}

function sentences(level: Level, parts: string[]): string {
  if (level === 0) return 'No effect.';
  const threat = Math.min(MOST_THREAT, level);
  return `${[...parts, `Initiative −${level}, Threat Conditions ${threat}`].join('. ')}.`;
}

export function woundInWords(level: Level): string {
  if (level === DEADLY) {
    return sentences(level, [
      'Unconscious unless [CON + WILL] passes, now and at each new wound',
      'No actions, but the GM may allow a last one on a Difficult [CON + WILL], with attributes at 1, three levels harder and at disadvantage',
    ]);
  }
  const loss = 'On reaching it, roll a d10 over each of STR, AGL and CON, or lose a point for good';
  return sentences(level, [
    ...rowInWords(WOUND_ROWS[level]),
    ...(level === CRITICAL ? [loss] : []),
  ]);
}

export function stunInWords(level: Level): string {
  const faint = [
    'An attribute at 0 means passing out',
    '[CON + WILL] each round to stay conscious',
  ];
  return sentences(level, [...rowInWords(STUN_ROWS[level]), ...(level === DEADLY ? faint : [])]);
}
