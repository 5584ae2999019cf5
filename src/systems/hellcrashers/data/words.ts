import { counted, plain } from '../../../engine/words';
import { ROLL_NAMES, type RollKind } from './terms';

/** "1 round", "3 hours". */
export function timeInWords(count: number, unit: string): string {
  return counted(count, unit.slice(0, -1));
}

/** "−1 die", "3 dice". */
export function diceInWords(count: number): string {
  return `${plain(count)} ${Math.abs(count) === 1 ? 'die' : 'dice'}`;
}

/** "All rolls −1 die", or nothing where the Injury takes no dice. */
export function handicapInWords({ dice, from }: { dice: number; from: RollKind }): string {
  return dice > 0 ? `${ROLL_NAMES[from]} ${diceInWords(-dice)}` : '';
}
