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
        'Type the damage and the attack roll. The roll’s digits, swapped, give the location, but a Critical Hit rolls a fresh d100 for its own. Tapping a location overrides either, and with neither the hit is to the body.',
        'Toughness Bonus (TB) and the armour there come off the damage, but a hit always costs at least 1 Wound. Neither reduces direct damage. A character has SB + 2 × TB + WPB Wounds unless you type another number.',
      ],
    },
    {
      heading: 'Critical Wounds',
      paragraphs: [
        'Nobody rolls for a Critical Wound: it has a value. A successful attack that rolls a double from 11 to 88 gives one worth its tens digit, unless the blow was pulled. A hit that costs more Wounds than are left gives one worth the excess. Reaching exactly 0 gives none.',
        'Every unhealed Critical Wound adds 1 to the value of the next. The victim can deflect one by giving up a point of armour at that location.',
        'The value is looked up in the Head, Arm, Body or Leg table, whose last row covers everything above it. These tables are Fleshwound’s own, not Andy Law’s. Your group can edit them or bring its own.',
        'Minor foes use Sudden Death and no table. A value over their TB kills them, and any other knocks them out. Foes who are added as a group are minor, and one who is added alone is not, unless the GM says otherwise.',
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
        'Ablaze deals d10 damage, and 1 more for each stack after the first, where the armour is thinnest.',
        'Each stack of Stunned, Poisoned, Fatigued or Broken is −10 to tests, though Broken spares fleeing and hiding. Each stack of Blinded, Deafened or Entangled is −10 to tests that need sight, hearing or movement, and Prone is −20 to those that need movement. Between different conditions only the worst penalty counts: Stunned 1 with Fatigued 2 is −20.',
        'When a round ends, the Stunned test Endurance and the Broken test Cool, to lose 1 + SL stacks. Surprised ends then too. Blinded and Deafened lose a stack every second round.',
        'Losing the last stack of Bleeding, Broken or Poisoned gives a stack of Fatigued, and so does waking. Losing the last of Stunned gives one to anyone who is not Fatigued already.',
      ],
    },
    {
      heading: 'Advantage, Fortune and Resolve',
      paragraphs: [
        'Each point of Advantage is +10 to attacks and defences. A charge gives 1, and so does winning an opposed test or hitting with a shot. All of it goes on losing an opposed test, losing a Wound, gaining a condition or the end of the fight. Whoever gained none in a round loses 1 at its end. A house rule caps it, or leaves it to be counted by hand.',
        'A point of Fortune rerolls a failed test, or adds 1 SL to any. The result offers it. A point of Resolve removes a condition, or ignores the penalties of Critical Wounds until the next round. Removing Prone also restores 1 Wound. A new game night refills Fortune to Fate. Resolve does not refill: the GM gives it back.',
      ],
    },
    {
      heading: 'Weapons, armour and talents',
      paragraphs: [
        'Turn order goes by the Initiative characteristic, and the higher Agility wins a tie.',
        'Give a character a Melee or Ranged skill and the attack is rolled for you. Its chips modify it by −30 to +60. A shot hits if it passes, and so does a blow at someone Surprised or unconscious. Any other melee attack is opposed by the target’s own Melee or Dodge. The higher SL wins, passed or failed. A tie goes to the higher skill, and if those tie too there is no hit.',
        'A weapon deals its own damage, plus Strength Bonus in melee, plus Strike Mighty Blow or Accurate Shot, plus the SL by which the attack won. A Tiring weapon has Damaging and Impact only on a charge. A weapon can name the set of Critical Wound tables that it uses.',
        'In melee an attacker who is one size larger has Damaging. At two or more they have Impact too, and the damage is multiplied by the steps. Each step is also −2 SL to a defence with Melee, where a Defensive weapon is +1. Undamaging cancels Damaging and Impact from any cause.',
        'A passed double is a Critical whoever wins, for the attacker or for a defender who uses Melee. A loser’s Critical deals no other damage. A failed double is a Fumble, and can still win. The Fumble table is Fleshwound’s own, and your group can edit it.',
        'Damaging uses the attack roll’s units digit if that is higher than the SL, and Impact adds it. A 0 counts as 10. With Impale, a multiple of 10 is a Critical Hit too. Penetrating ignores 1 point of armour and all that is not metal. Hack takes a point of armour from the location. Against an Undamaging weapon armour counts double, and a hit can cost no Wounds.',
        'The best piece of armour counts at each location, together with any piece that is marked as adding to it, as mail and plate are. A shield adds its rating when its bearer defends with Melee, and on any other hit where you tick Shield.',
        'Robust takes its level off any damage, direct damage too, but leaves at least 1. Implacable lets that many stacks of Bleeding cost no Wounds. With Iron Jaw, an Endurance test avoids 1 + SL new stacks of Stunned.',
        'A creature with Regeneration regains d10 Wounds between rounds. At 0 Wounds it regains 1, on a roll of 8 or more. A 10 also mends a Critical Wound, with its penalty and its conditions. What fire has done does not regenerate.',
        'Fear is an extended Cool test. It is rolled on meeting its source and again as each round ends, until the SL add up to its rating. A total below 0 starts again.',
        'A fall is under More on the pad. It deals d10, and 3 for each yard. TB comes off, but armour does not, and losing more Wounds than TB leaves them Prone. A healing draught restores TB Wounds to someone above 0, once a fight.',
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
    'A round ends in this order: passing out, death from Critical Wounds, Bleeding, Poisoned, conditions that wear off, Ablaze, Stunned, Broken. Only unhealed Critical Wounds count towards death.',
    'The round in which Bleeding takes the last Wound has no roll for death. A double on that roll, 00 included, clots and does not kill.',
    'Ablaze is a hit like any other: TB and armour reduce it, and it can give a Critical Wound. Where locations are equally armoured, the body burns first.',
    'The penalties of Critical Wounds, drugs and talents add to that of the worst condition. A condition that you name counts as one of the game’s own if it has a penalty.',
    'Endurance is Toughness, Dodge is Agility, and Cool is Willpower, unless you type them.',
    'Every attack needs sight, and a melee attack needs movement too. The Stunned and the Surprised cannot act, and so cannot treat anyone.',
    'Only the harm from being Ablaze is counted as fire’s. For a burning weapon or a spell, raise the Wounds lost to fire by hand. Other healing mends fire’s harm last.',
    'Being Afraid is a reminder, and takes nothing off by itself, since only the table knows which tests are aimed at what they fear.',
    'Ending a fight ends Stunned, Broken, Blinded, Deafened and Surprised, with any Fatigued that follows. A point of Resolve removes one stack. It wakes anyone who is not Bleeding at 0 Wounds, but with no Wound they pass out again.',
    'Dodge needs movement. Any Defensive weapon or shield that is carried counts. A Fumble’s penalty begins at once, and ends with the next round.',
    'An Impale’s Critical Wound is worth the tens digit. Without an attack roll, Damaging and Impact roll a d10 for the units digit. Hack takes its point after the damage and any deflection.',
    'Armour that is typed as plain numbers counts as metal unless you say otherwise, and a shield never does. Lost points come off the pieces that add first, metal before the rest, and stay with the piece that lost them.',
    'A trait that changes the damage taken changes direct damage too. A fall costs at least 1 Wound. Implacable does not lessen the risk of Bleeding at 0 Wounds.',
    'The preset weapons and armour are Fleshwound’s reading of the game, and any number can be changed.',
    'A Heal test on the Bleeding removes 1 + SL stacks, and each party member has one try a round. Ablaze and Poisoned are removed by hand, when the table says so.',
    'The odds of saving the Bleeding count one Heal test a round until the first roll for death, and only a test that removes every stack.',
    'A failed Heal test uses up the incident’s one try. Losing more Wounds is a new incident. Regaining any Wound wakes the unconscious.',
    'A day ends Stunned, Fatigued, Blinded and Deafened. A restful day restores its TB even if the Endurance test fails.',
    'Hours and days cannot pass while a character is dying, or while Bleeding, Ablaze or Poisoned can still harm them. Poison can do no more at 0 Wounds, and neither can Bleeding that Implacable ignores. Either ends as soon as longer time passes.',
    'A Critical Wound heals by itself when its days have run and the conditions that it gave are gone. One whose row gives it no end is marked healed by hand, as any can be. A permanent penalty stays.',
    'Surgery, where a row needs it, is a Heal test, and the days start once it is passed. A healer who stays with the patient tries once a day.',
    'Fate, or an overruled death, leaves a character awake with at least 1 Wound, and ends Bleeding, Ablaze and Poisoned.',
  ],
};
