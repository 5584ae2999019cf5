import type { Guide } from '../../engine/system';
import { reference, tallies, thresholds } from './display/reference';
import type { Options } from './options';
import type { Sheet } from './sheet';

export const guide: Guide<Sheet, Options> = {
  thresholds,
  reference,
  tallies,
  credit:
    'Andy Law’s injury house rules (2022) for Warhammer Fantasy Roleplay, 4th edition, with the parts of the base game that they rest on. The Critical Wound tables are Fleshwound’s own. Fleshwound is unofficial, and is not endorsed by Andy Law or by the game’s publishers.',
  sections: [
    {
      heading: 'A hit',
      paragraphs: [
        'Type the damage and the attack roll. The roll’s digits, swapped, give the location. Tapping a location overrides that, and with neither the hit is to the body.',
        'Toughness Bonus (TB) and the armour there come off the damage, but a hit always costs at least 1 Wound. Direct damage is not reduced. A character has SB + 2 × TB + WPB Wounds unless you type another number.',
      ],
    },
    {
      heading: 'Critical Wounds',
      paragraphs: [
        'Nobody rolls for a Critical Wound: it has a value. A successful attack that rolls a double from 11 to 88 gives one worth its tens digit, unless the blow was pulled. A hit that costs more Wounds than are left gives one worth the excess. Reaching exactly 0 gives none.',
        'Every unhealed Critical Wound adds 1 to the value of the next. The victim can deflect one by giving up a point of armour at that location.',
        'The value is looked up in the Head, Arm, Body or Leg table, whose last row covers everything above it. These tables are Fleshwound’s own, not Andy Law’s. Your group can edit them or bring its own.',
        'Minor foes use Sudden Death and no table. A value over their TB kills them, and any other knocks them out.',
      ],
    },
    {
      heading: 'Dying',
      paragraphs: [
        'At 0 Wounds a character is Prone, and passes out after TB rounds unless healed. Anyone who ends a round unconscious, at 0 Wounds and with more Critical Wounds than TB dies. Spending a Fate point avoids any death.',
      ],
    },
    {
      heading: 'Conditions',
      paragraphs: [
        'When a round ends, each stack of Bleeding or Poisoned costs a Wound, which nothing reduces and which never gives a Critical Wound. Someone Bleeding at 0 Wounds passes out, and then risks death each round at 10% a stack. A double on that roll clots a stack.',
        'Ablaze deals d10 damage, and 1 more for each stack after the first, where the armour is thinnest. Each stack of Stunned, Poisoned or Fatigued is −10 to tests. The Stunned test Endurance each round to lose 1 + SL stacks. You can name and count any other condition.',
      ],
    },
    {
      heading: 'Tests and healing',
      paragraphs: [
        'A test passes on a d100 at or under the skill. Up to 05 always passes, and from 96 always fails. Success Levels (SL) are the tens of the skill less the tens of the roll.',
        'Once for each incident, the Heal skill restores the healer’s Intelligence Bonus + SL. Each day, an Endurance +20 test restores TB + SL, and resting all day restores TB more.',
        'A Critical Wound is healed once its effects are over, and no longer adds to new ones.',
      ],
    },
  ],
  rulings: [
    'A double that also costs more Wounds than are left gives two Critical Wounds. The double’s comes first, and the other counts it. Both are recorded, even where the first kills.',
    'A hit allows one deflection, of its first Critical Wound. The armour point still reduces that hit’s damage, and a deflected Critical Wound adds nothing to the second.',
    'Wounds lost to a table’s row never give another Critical Wound.',
    'A pulled blow ignores only the double. Running out of Wounds still gives a Critical Wound.',
    'A round ends in this order: passing out, death from Critical Wounds, Bleeding, Poisoned, Ablaze, Stunned. Only unhealed Critical Wounds count towards death.',
    'The round in which Bleeding takes the last Wound has no roll for death. A double on that roll, 00 included, clots and does not kill.',
    'Ablaze is a hit like any other: TB and armour reduce it, and it can give a Critical Wound. Where locations are equally armoured, the body burns first.',
    'The penalties of different conditions and Critical Wounds add up. A pass never has fewer than 0 SL, and Endurance is Toughness unless you type it.',
    'A Heal test on the Bleeding removes 1 + SL stacks, and can be tried once a round. Ablaze and Poisoned are removed by hand, when the table says so.',
    'The odds of saving the Bleeding count one Heal test a round until the first roll for death, and only a test that removes every stack.',
    'A failed Heal test uses up the incident’s one try. Losing more Wounds is a new incident. Regaining any Wound wakes the unconscious.',
    'A day ends Stunned, Fatigued, Blinded and Deafened. A restful day restores its TB even if the Endurance test fails. Days cannot pass while a character is Bleeding, Ablaze, Poisoned or dying.',
    'A Critical Wound heals by itself when its days have run and the conditions that it gave are gone. One whose row gives it no end is marked healed by hand, as any can be. A permanent penalty stays.',
    'Surgery, where a row needs it, is a Heal test, and the days start once it is passed. A healer who stays with the patient tries once a day.',
    'Fate, or an overruled death, leaves a character with at least 1 Wound and ends Bleeding, Ablaze and Poisoned.',
  ],
};
