import type { Guide } from '../../engine/system';
import { reference, thresholds } from './display/reference';
import type { Options } from './options';
import type { Sheet } from './sheet';

export const guide: Guide<Sheet, Options> = {
  thresholds,
  reference,
  credit:
    'The damage rules of Hellcrashers, by the authors of hellcrashers.wikidot.com, where they are published under CC BY-SA 3.0. The Injury tables and all wording are Fleshwound’s own. Fleshwound is unofficial, and is not endorsed by those authors.',
  sections: [
    {
      heading: 'Damage and pain',
      paragraphs: [
        'A character has one damage total. Take Resolve + 1: at twice that they are Bruised, at three times Battered, and at four times Beaten, for one, two or three dice off every roll. At five times Brawn + 1 they are dying: helpless, though they can talk.',
        'For these thresholds alone, Pain Tolerance counts as a point of Resolve and Toughness as a point of Brawn.',
        'A roll is a pool of d6 in which each 5 or 6 is a success. Every d6 explodes: a 6 brings another die. With your own dice, type the successes, or the total with the extra dice in it.',
      ],
    },
    {
      heading: 'A hit',
      paragraphs: [
        'Multiply the weapon’s rating by the attack’s successes. A vest stops 3 of a firearm’s damage and 1 of any other, but none from a called shot away from the chest. Riot gear always stops 3, at the price of a die on Athletics and Reflex.',
        'If any gets through, the victim may trade it for an Injury. In one fight, a first Moderate Injury spares 6 damage and a second 3. A first Severe Injury spares all of it and a second 6. A third of either kind is death. Even the dying have this choice.',
        'An Injury ends its victim’s round. From the next, they have one Resolve or Brawn roll a round to rally, and do nothing until they pass.',
      ],
    },
    {
      heading: 'Injuries',
      paragraphs: [
        'The Moderate and Severe Injury tables here are Fleshwound’s own, not the game’s. Your group can edit them or bring its own. A row can take dice from one kind of roll, or from all, and can delay the first try to rally.',
        'A Severe Injury never heals. A Moderate one takes 2d6 hours, days or weeks. In hospital it is the lowest two of three dice, or of four with Bounce Back.',
      ],
    },
    {
      heading: 'Turns, conditions and weapons',
      paragraphs: [
        'Turn order is typed, or placed by hand. A condition’s modifier is a number of dice.',
        'A weapon keeps its rating. Give it attack dice too, and the successes are rolled for you, less any dice lost to pain and Injuries.',
        'Heal now takes damage off the total. It mends no Injury.',
      ],
    },
    {
      heading: 'Dying',
      paragraphs: [
        'The dying have d6 rounds to live. First aid removes d6 damage plus its successes, and anyone still dying then has d6 hours. A hospital removes a d6 for each success, and anyone still dying then has d6 days. Each needs at least one success.',
        'The clock stops as soon as the damage is under the dying threshold. If it runs out first, they die. The app warns before it lets time pass that they would not survive.',
      ],
    },
    {
      heading: 'Healing',
      paragraphs: [
        'Each day removes damage equal to Brawn, with 2 more in hospital, plus Bounce Back’s bonus. That bonus is not published with these rules, so you type it. Someone with Brawn 0 does not heal unaided.',
      ],
    },
  ],
  rulings: [
    'A hospital never shortens a life. If a roll of 1 day would run out no later than the hours that they had, it counts from tomorrow.',
    'Dying wins over the pain stages, even for someone whose dying threshold is the lower.',
    'A hospital can treat someone who still has only rounds to live.',
    'A day’s healing comes before that day is taken off a days clock.',
    'While a patient has rounds to live, each party member has one try a round at first aid. If first aid by anyone else fails, or hospital treatment does, that treatment waits for the next round.',
    'New damage puts someone with hours or days to live on a fresh clock of rounds. It does not change a clock already in rounds, and a hit that deals nothing changes no clock.',
    'Only the end of a fight resets the count of Injuries, so the app ends the fight before it lets hours or days pass. Every 24 hours add up to a day. The day’s healing, and its step on a days clock, come as it ends.',
    'No hours pass on a rounds clock: play those rounds out. Once warned, you may let an hours or days clock run out, and the character dies. The dead have no clock.',
    'Penalties never take a pool below one die. A rally uses the better of Resolve and Brawn, and everyone rallies when the fight ends.',
    'An Injury’s dice come off on top of the pain stage, and those of several Injuries add up.',
    'A Moderate Injury’s healing time is rolled when healing starts, since that is when you know whether they are in hospital. With an empty table it is in days.',
    'The die for an Injury table does not explode.',
    'A character with a daily bonus has Bounce Back.',
    'A trait changes the damage after armour, and adds nothing to a hit that armour has stopped. An attack counts as using the hands. The preset conditions are Fleshwound’s own.',
    'A minor foe who is dying is out of the fight. An overruled death leaves the damage one short of dying, at worst.',
  ],
};
