/** The author's words, and those that most players' sheets have for the same things. */
import { mapValues } from '../../engine/fields';
import { CHARACTERISTIC_NAMES, type Characteristic } from './data/terms';
import type { Options } from './options';

export interface Words {
  short: Record<Characteristic, string>;
  long: Record<Characteristic, string>;
  /** What the Stunned have none of. */
  actions: string;
}

/** The options of any field that picks a characteristic. */
export const CHARACTERISTIC_IDS = mapValues(CHARACTERISTIC_NAMES, (_, id): string => id);

export const WORDS: Record<Options['words'], Words> = {
  author: { short: CHARACTERISTIC_IDS, long: CHARACTERISTIC_NAMES, actions: 'Action Points' },
  sheet: {
    short: { ...CHARACTERISTIC_IDS, CC: 'WS', RC: 'BS' },
    long: { ...CHARACTERISTIC_NAMES, CC: 'Weapon Skill', RC: 'Ballistic Skill' },
    actions: 'actions',
  },
};

export function wordsOf(options: Options): Words {
  return WORDS[options.words];
}
