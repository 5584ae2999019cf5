/** Tests that a character makes for themselves. */
import type { Action } from '../../../engine/action';
import { choice, flag, group, noInput, optional, integer } from '../../../engine/fields';
import { unlessZero } from '../../../engine/numbers';
import { nameOf } from '../../../engine/traits';
import { passedOrFailed } from '../../../engine/verdicts';
import { counted } from '../../../engine/words';
import type { Options } from '../options';
import { defineAction, type Sheet } from '../sheet';
import { CHARACTERISTIC_IDS, wordsOf } from '../words';
import { evasionModifiers, traitWith } from './character';
import { rollD5PlusOne } from './conditions';
import { isPassed, ownTest, percentileTest } from './percentile';

export const characteristicTest = defineAction({
  label: 'Test a characteristic',
  menu: 'sheet',
  input: group('Test', {
    modifier: integer('Modifier', { min: -99, max: 99 }),
    characteristic: choice('Characteristic', CHARACTERISTIC_IDS),
    evasion: flag('Evasion', { hint: 'Evasion takes a further −20 while Stunned.' }),
  }),
  title: ({ characteristic }, _, options) => `${wordsOf(options).long[characteristic]} test`,
  *procedure(play, { characteristic, modifier, evasion }) {
    const blinding = characteristic === 'RC' ? traitWith(play.sheet, 'blinds') : undefined;
    if (blinding) {
      play.note(nameOf(blinding), 'Every shot fails');
      return passedOrFailed(false);
    }
    const { rolled, passed, degrees, failure } = yield* percentileTest(play, {
      die: 'test',
      label: wordsOf(play.options).long[characteristic],
      modifiers: ownTest(
        play.sheet,
        characteristic,
        ...unlessZero('modifier', modifier),
        ...(evasion ? evasionModifiers(play.sheet) : []),
      ),
      matters: isPassed,
      showsDegrees: true,
    });
    if (rolled > 0)
      play.gain(
        `${counted(passed ? degrees : failure, 'Degree')} of ${passed ? 'Success' : 'Failure'}`,
      );
    return passedOrFailed(passed);
  },
});

export const douse = defineAction({
  label: 'Douse the fire',
  hint: 'Wind −10, dirt +10, blanket +20, water up to +30. A Flame attack’s −20 is counted for you.',
  input: group('Dousing', {
    modifier: integer('Modifier', { min: -99, max: 99 }),
    ally: optional(
      group(
        'An ally tries',
        { agility: integer('Ally’s Agility', { initial: 30, min: -999 }) },
        { role: 'douser' },
      ),
    ),
    running: flag('Roll how far they run'),
  }),
  applies: (sheet) => sheet.burning > 0,
  *procedure(play, { modifier, ally, running }) {
    const help = [
      ...unlessZero('Flame', play.sheet.clinging ? -20 : 0),
      ...unlessZero('modifier', modifier),
    ];
    const { passed } = yield* percentileTest(play, {
      die: 'agility',
      label: 'Agility',
      modifiers: ally
        ? [{ label: 'ally’s Ag', value: ally.agility }, ...help]
        : ownTest(play.sheet, 'Ag', ...help),
      matters: isPassed,
      by: ally ?? undefined,
    });
    if (running && !ally) {
      play.gain(`Runs ${yield* rollD5PlusOne(play, 'run', 'Metres run')} m at random`);
    }
    if (!passed) return { id: 'stillBurning', label: 'Still burning', severity: 4 };
    play.sheet.burning = 0;
    play.sheet.clinging = false;
    return { id: 'fireOut', label: 'Fire out', severity: 0, succeeded: true };
  },
});

function witnessing(label: string, corruption: number): Action<Sheet, Options> {
  return defineAction({
    label,
    menu: 'sheet',
    input: noInput,
    *procedure(play) {
      const gained = corruption - (play.sheet.jaded ? 1 : 0);
      if (gained === 0)
        return { id: 'tooJadedToCare', label: 'Too jaded to care', severity: 0, succeeded: true };

      const { passed } = yield* percentileTest(play, {
        die: 'willpower',
        label: 'Willpower',
        modifiers: ownTest(play.sheet, 'WP'),
        matters: isPassed,
      });
      if (passed) return { id: 'holdsFirm', label: 'Holds firm', severity: 0, succeeded: true };
      play.sheet.moralCorruption += gained;
      play.gain(`Moral Corruption +${gained}`, 3);
      return { id: 'shaken', label: 'Shaken', severity: 3 };
    },
  });
}

export const witnessDeath = witnessing('Witness a death', 2);
export const witnessBurning = witnessing('See an ally burn', 1);
