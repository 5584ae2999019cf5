/** The attack roll, the Dodge, and how a weapon becomes hits. */
import { coerce } from '../../../engine/coerce';
import { choice, flag, group, integer, keysOf, text } from '../../../engine/fields';
import type { Attacks } from '../../../engine/fight';
import { clamp, range, unlessZero } from '../../../engine/numbers';
import { nameOf } from '../../../engine/traits';
import { counted, signed } from '../../../engine/words';
import { LOCATION_NAMES, TYPE_NAMES, locate } from '../data/terms';
import { qualityFields, type Weapon } from '../gear';
import type { Options } from '../options';
import { defineAction, type Sheet } from '../sheet';
import { blowInput } from './blow';
import { evasionModifiers, isAwake, traitWith } from './character';
import { ownTest, percentileTest, type Attempt } from './percentile';
import { damageInWords, weaponDamage } from './weapon-damage';

const RATES = {
  single: { ranged: 'Single shot', melee: 'Standard Attack', modifier: 10, hits: () => 1 },
  semi: {
    ranged: 'Semi-auto',
    melee: 'Swift Attack',
    modifier: 0,
    hits: (degrees: number) => 1 + Math.floor((degrees - 1) / 2),
  },
  full: {
    ranged: 'Full auto',
    melee: 'Lightning Attack',
    modifier: -10,
    hits: (degrees: number) => degrees,
  },
};

const hidden = true;
const modifier = integer('Modifier', { min: -99, max: 99 });

export const attack = defineAction({
  label: 'Attack',
  time: 'fight',
  input: group('Attack', {
    modifier,
    weapon: text('Weapon', { hidden }),
    melee: flag('Melee', { hidden }),
    rate: choice('Rate', { single: 'Single', semi: 'Semi-auto', full: 'Full auto' }, { hidden }),
    mostHits: integer('Most hits', { min: 1, max: 20, hidden }),
  }),
  title: ({ weapon }) => (weapon ? `Attack with ${weapon}` : 'Attack'),
  *procedure(play, input) {
    const { sheet } = play;
    const blinding = input.melee ? undefined : traitWith(sheet, 'blinds');
    if (blinding) {
      play.note(nameOf(blinding), 'Every shot fails');
      play.stakes(`${nameOf(blinding)}: Every shot fails`);
      return { label: 'Miss', succeeded: false, hits: [] };
    }

    const rate = RATES[input.rate];
    const hitsOf = ({ passed, degrees }: Attempt): number =>
      passed ? clamp(rate.hits(degrees), 1, input.mostHits) : 0;
    const attempt = yield* percentileTest(play, {
      die: 'attack',
      label: 'Attack',
      modifiers: ownTest(
        sheet,
        input.melee ? 'CC' : 'RC',
        ...unlessZero(input.melee ? rate.melee : rate.ranged, rate.modifier),
        ...unlessZero('modifier', input.modifier),
      ),
      matters: hitsOf,
      showsDegrees: true,
    });
    if (!attempt.passed) return { label: 'Miss', succeeded: false, hits: [] };

    const { rolled, degrees } = attempt;
    const location = locate(rolled % 10 || 10);
    play.note(`The units of ${rolled} place the first hit`, LOCATION_NAMES[location]);
    play.gain(`${counted(degrees, 'Degree')} of Success`);
    const hits = [{ degrees, location }, ...range(2, hitsOf(attempt)).map(() => ({ degrees }))];
    return { label: counted(hits.length, 'hit'), severity: 0, succeeded: true, hits };
  },
});

export const dodge = defineAction({
  label: 'Dodge',
  hint: 'Agility, with any training as the modifier. Each Degree of Success cancels a hit.',
  time: 'fight',
  input: group('Dodge', { modifier }),
  applies: isAwake,
  *procedure(play, input) {
    const cancelled = ({ passed, degrees }: Attempt): number => (passed ? Math.max(1, degrees) : 0);
    const attempt = yield* percentileTest(play, {
      die: 'dodge',
      label: 'Dodge',
      modifiers: [
        ...ownTest(play.sheet, 'Ag', ...unlessZero('modifier', input.modifier)),
        ...evasionModifiers(play.sheet),
      ],
      matters: cancelled,
    });
    const cancels = cancelled(attempt);
    return cancels > 0
      ? { label: `Dodges ${counted(cancels, 'hit')}`, severity: 0, succeeded: true, cancels }
      : { label: 'Fails to dodge', severity: 4, succeeded: false, cancels };
  },
});

function qualitiesInWords(weapon: Weapon): string[] {
  return keysOf(qualityFields).flatMap((key) => {
    const value = weapon[key];
    const { label, initial } = qualityFields[key];
    if (value === initial || (key === 'ignites' && weapon.flame)) return [];
    return value === true ? label : `${label} ${value}`;
  });
}

export const attacks: Attacks<Sheet, Options, Weapon> = {
  describe: (weapon) =>
    [
      `${damageInWords(weapon)} ${TYPE_NAMES[weapon.type]}`,
      weapon.pen > 0 && `Pen ${weapon.pen}`,
      weapon.semi > 0 && `${weapon.melee ? 'Swift' : 'Semi'} ${weapon.semi}`,
      weapon.full > 0 && `${weapon.melee ? 'Lightning' : 'Full'} ${weapon.full}`,
      weapon.blast && 'Blast',
      ...qualitiesInWords(weapon),
    ]
      .filter(Boolean)
      .join(' · '),

  hitWith(weapon, attacker) {
    return coerce(blowInput, { ...weapon, damage: weaponDamage(weapon, attacker) });
  },

  modes(weapon, attacker) {
    const { name, melee } = weapon;
    // The ground does not roll to hit.
    if (weapon.metres > 0 || attacker[melee ? 'CC' : 'RC'] === 0) return [];
    const mostHits = { single: 1, semi: weapon.semi, full: weapon.full };
    return keysOf(RATES)
      .filter((rate) => mostHits[rate] > 0)
      .map((rate) => ({
        label: RATES[rate][melee ? 'melee' : 'ranged'],
        detail:
          signed(RATES[rate].modifier) +
          (rate === 'single' ? '' : `, up to ${counted(mostHits[rate], 'hit')}`),
        action: 'attack',
        input: { weapon: name, melee, rate, mostHits: mostHits[rate] },
      }));
  },

  dodge: { label: 'Dodge', detail: 'Agility', action: 'dodge' },
  isBlast: ({ blast }) => blast,
};
