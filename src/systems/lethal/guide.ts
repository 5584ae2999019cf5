import type { Guide } from '../../engine/system';
import { effectsSheet, tallies } from './display/paper';
import { reference, thresholds } from './display/reference';
import type { Options } from './options';
import type { Sheet } from './sheet';

export const guide: Guide<Sheet, Options> = {
  thresholds,
  reference,
  tallies,
  credit:
    'From “A Lethal Proposal for Injuries” (2013), a house rule for Dark Heresy by the author of the blog Chronicles of the 41st Millennium. Fleshwound is unofficial, and is not endorsed by that author or by the game’s publishers.',
  sections: [
    {
      heading: 'A hit',
      paragraphs: [
        'Nobody has hit points. Armour, shield and cover, less Pen, make the Defensive Value (DV), which comes off the damage. A natural 10 on a damage die is Righteous Fury, and adds the attack’s Degrees of Success.',
        'What is left is measured in Toughness Bonus (TB). More than one TB is Light, more than two is Heavy, then Serious, Acute and Crippling. More than six is Lethal.',
        'The victim makes a Resist Injury Test on Toughness, and each Degree of Success lowers the hit by one category. Someone already injured always takes at least a Light one. A roll of 96 or more fails.',
        'The category that remains is added to the Injury Status, and the damage is written in the box it reaches. That box’s row, for the location just hit, gives the effects. A bad hit also wears down the armour there.',
      ],
    },
    {
      heading: 'Damage types and daemons',
      paragraphs: [
        'Energy raises characteristic damage, and sears a wound shut: Fatigue in place of Bleeding. Impact lengthens Dazed and Stunned. Rending raises Bleeding. Explosive raises both Bleeding and characteristic damage. Warp brings Physical Corruption.',
        'A daemon ignores Warp hits, takes its TB off any hit that is neither blessed nor Flame, and never takes permanent damage. Khorne’s daemons ignore unblessed Flame too.',
      ],
    },
    {
      heading: 'Fatigue, Bleeding and Burning',
      paragraphs: [
        'Every point of Fatigue is −5 to all tests, and Dazed is −10. Stunned leaves no Action Points, and is a further −20 to Evasion. Blood loss and burns count as Fatigue. Over TB + 3 a character passes out, and over three times that they die.',
        'Each round, Bleeding adds its rate to blood loss and Burning adds 1 to burns. Medicae −10 staunches all Bleeding, and an Agility test douses a fire. Whoever sees a Lethal hit, or an ally on fire, tests Willpower or gains Moral Corruption.',
      ],
    },
    {
      heading: 'Healing',
      paragraphs: [
        'Half an hour of rest removes a point of ordinary Fatigue. Blood loss and burns fall by 1 in each 20-hour day, or faster by a transfusion or a graft at Medicae −20. Humans can give to humans and abhumans. Abhumans cannot give to humans, and xenos can neither give to nor take from either.',
        'An injury can be treated, and can heal by itself, once in as many days as its status number. A medic restores Intelligence Bonus − status + Degrees of Success; a Toughness test restores TB − status + Degrees of Success. When the top box is empty, the status falls.',
        'A Medicae roll of 96 or more infects the patient for d5 days, each of which costs Strength, Toughness and Willpower. Once Uninjured, temporary characteristic damage is bought back with XP. Permanent damage stays.',
      ],
    },
  ],
  rulings: [
    'TB is at least 1. Warp has a DV of its own, which is 0 unless set.',
    'On the location die, 2 and 9 are the right side, and 3 and 10 the left.',
    'Each hit says whether the shield counts. The pad switches it on for Explosive hits and for hits to the shield arm.',
    '96 or more fails every test. Degrees of Success are 1, plus the tens of the target, less the tens of the roll.',
    'Righteous Fury counts once for each hit. With rolled damage, it counts only when a d10 shows 10.',
    'DV adds to the Resist Injury Test one for one. A TB that is immune to a category stays immune when injured.',
    'Injuries that stack to 6 kill.',
    'Characteristic damage is in points. A row’s Agility test uses Agility and the penalty from before the hit.',
    'A new Dazed, Stunned or Burning overlaps the old, and the longer stands. Bleeding rates add. Kneeling does not lift someone who is Prone.',
    'A broken hip counts as healed at Uninjured.',
    'The unconscious wake when their time is up, and the next Fatigue check can put them out again. Every hit makes that check.',
    'Outside a fight, unconsciousness is counted in minutes, and any rest ends it. Each ended turn counts Dazed and Stunned down, even a second one in the same round.',
    'An ally tests Willpower once for each fire. A death by Fatigue has no death scene.',
    'Ending a fight stands up everyone who can stand, and drops the rolls that were left for later.',
    'A foe who is taken out still takes the effects of that hit. A foe entered by TB has the Toughness in the middle of that band.',
    'Any Medicae test can infect, but for treating an infection, and not while already infected. Treatment only shortens an infection, and healing waits until it ends.',
    'Both healing clocks restart whenever the status changes. Restored points come off the top box only, a negative amount is 0, and a surplus is lost.',
    'When a high TB improves the status by one, the top box’s damage moves to the box below.',
    'Where the healing table says dead, the GM confirms or overrules it.',
    'A donor pair that the rules leave open is allowed, and marked as the GM’s call.',
    'An overruled death leaves the character no worse than Crippling, and no longer Bleeding or Burning.',
  ],
  effectsSheet,
};
