/** The attacker's half. */
import { chipModifiers, heldBetween } from '../../../engine/attacks';
import { flag, group, integer, opaque, type GroupField } from '../../../engine/fields';
import { unlessZero } from '../../../engine/numbers';
import { signed } from '../../../engine/words';
import { weapons } from '../data/gear';
import { gainAdvantage } from '../rules/advantage';
import { modifiersTo } from '../rules/modifiers';
import { ownTest } from '../rules/tests';
import { defineAction, type Weapon } from '../sheet';
import { chips } from './chips';
import { fumbleAfter } from './fumble';

const [LEAST_MODIFIER, MOST_MODIFIER] = [-30, 60];

export const strike = defineAction({
  label: 'Attack',
  time: 'fight',
  input: group('Attack', {
    modifier: integer('Modifier', { min: -999 }),
    weapon: { ...(weapons.item as GroupField<Weapon>), hidden: true },
    charge: flag('Charge', { hidden: true }),
    chips: opaque('Chips'),
  }),
  title: ({ weapon, charge }) =>
    `${charge ? 'Charge' : 'Attack'}${weapon.name ? ` with ${weapon.name}` : ''}`,
  *procedure(play, { weapon, charge, modifier, chips: lit }) {
    const { sheet } = play;
    const kind = weapon.melee ? 'melee' : 'ranged';
    if (charge) gainAdvantage(play);
    if (weapon.other) play.gain(weapon.other);

    const circumstances = [
      ...chipModifiers(chips(weapon, sheet), lit),
      ...unlessZero('modifier', modifier),
    ];
    const attempt = yield* ownTest(play, {
      die: 'attack',
      label: weapon.melee ? 'Melee' : 'Ranged',
      modifiers: [
        { label: 'skill', value: sheet[kind] },
        ...heldBetween(circumstances, LEAST_MODIFIER, MOST_MODIFIER),
        ...modifiersTo(sheet, kind),
      ],
      matters: ({ passed, rolled }) => (passed || weapon.melee) && rolled,
    });
    const { passed, levels, rolled } = attempt;
    const afterwards = fumbleAfter(attempt, weapon.tableSet);
    const isTired = weapon.tiring && !charge;
    const hit = { roll: rolled, ...(isTired && { damaging: false, impact: false }) };

    if (weapon.melee) {
      const threat = { passed, levels, skill: sheet.melee, size: sheet.size };
      play.gain(`${signed(levels)} SL`);
      const hits = [{ ...hit, failed: !passed }];
      return {
        id: 'opposed',
        label: passed ? 'Passed' : 'Failed',
        succeeded: passed,
        hits,
        threat,
        afterwards,
      };
    }
    if (!passed) return { id: 'miss', label: 'Miss', succeeded: false, hits: [], afterwards };
    gainAdvantage(play);
    return { id: 'hit', label: 'Hit', severity: 0, succeeded: true, hits: [{ ...hit, levels }] };
  },
});
