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
        'Every point of Fatigue is −5 to all tests, and Dazed is −10. The Stunned cannot act, and take a further −20 to Evasion. Blood loss and burns count as Fatigue. Over TB + 3 a character passes out, and over three times that they die.',
        'Each round, Bleeding adds its rate to blood loss and Burning adds 1 to burns. Medicae −10 staunches all Bleeding, and an Agility test douses a fire. Whoever sees a character or a master die of a hit, or an ally on fire, tests Willpower or gains Moral Corruption.',
      ],
    },
    {
      heading: 'Fate',
      paragraphs: [
        'Fate, attacks, qualities and talents belong to Dark Heresy, and the author did not convert them. What follows is this app’s reading, and a group can change the numbers of any preset.',
        'A character has as many Fate points as their threshold, refilled on each new game night. A point rerolls one of their own failed tests, and the second roll stands. It can instead add a Degree of Success to a pass, add 10 to their next test, end Stunned and Dazed, clear ordinary Fatigue, or heal d5.',
        'Burning Fate cancels a death, and lowers the threshold by 1 for good. The character is then unconscious and out of this fight. If a hit killed them, it leaves its mark, such as a lost limb.',
      ],
    },
    {
      heading: 'Attacks',
      paragraphs: [
        'Initiative is d10 + Agility Bonus, and higher Agility wins a tie.',
        'The attack roll is optional. It is a test of skill in melee or at range, or of the characteristic that the weapon names. The mode, the chips and the weapon modify it by at most 60 either way, and the attacker’s penalty comes on top.',
        'A single attack is at +10 and a called shot at −20. A Charge is at +20. An All Out Attack is at +30, cannot be aimed, and gives up the reaction until the next turn. Semi-auto and Swift Attack are at ±0, and hit once more for every two Degrees of Success after the first. Full auto and Lightning Attack are at −10, and hit once for each Degree. A burst never hits more often than its shots, nor a melee attack more than the tens of the skill.',
        'A burst’s hits can be shared among targets, and those left when one goes down pass to the next. Suppressing fire is at −20 and hits random targets as semi-auto does. Every target tests Willpower, at −10 for semi-auto and −20 for full, or is Pinned.',
        'The roll’s digits, reversed, place the first hit: their tens, rounded up, are the location die. Melee damage adds the Strength Bonus. Crushing Blow and Mighty Shot add half the tens of the skill, rounded up. The lowest die of the first hit counts as the Degrees of Success, if that is more.',
        'A gun jams on 96 or more, or on 94 in a burst. A Reliable one jams only on 100, and an Unreliable one from 91. A test of ranged skill clears a jam, and empties the weapon. A weapon with a clip spends its shots whether it hits, misses or jams.',
        'Accurate is +10 more when aimed, and an aimed single shot adds a d10 for every two Degrees after the first, at most two. Scatter is +10 up to short range, with 3 more damage at point blank and 3 less past short range. Spray makes no attack roll, hits each target’s torso, and jams on a damage die of 9 unless it is Reliable. A Blast that misses lands d5 m away, and the GM says whom it catches.',
        'The target avoids Spray with an Agility test. A field is then rolled once for all the hits. Once a round they may Dodge on Agility or, in melee, Parry on their melee skill, with their training, and at −20 each for being Stunned or Prone. Each Degree of Success cancels one hit, the last first.',
        'Cover counts for the torso, groin and legs, or everywhere if so marked, but not against Spray. A hit on it whose damage and Fury exceed its points takes one off. Whoever lives through a hit from a Flame weapon tests Agility or is Burning, and that fire is doused at −20. A fall deals d10 Impact, plus 1 for each metre, and ignores armour.',
        'Tearing rolls one more die and drops the lowest. With Proven, each die counts at least the rating, and with Primitive at most; a natural 10 is still Fury. Vengeful gives Fury on a natural roll of its rating or more. Razor Sharp doubles Pen at 3 Degrees of Success. A Blast has one damage roll for all who are caught.',
      ],
    },
    {
      heading: 'Qualities that act on the victim',
      paragraphs: [
        'A hit that ignores armour also ignores shield and cover, and wears nothing. Felling takes its rating off any extra Toughness Bonus. The other four come after the injury, in the order below. Degrees of Failure are 1, plus the tens of the roll, less the tens of the target.',
        'Corrosive rolls a d10 with the damage. Whatever it exceeds the location’s armour by is added to the damage that got through. Afterwards, the location loses that d10 of DV against every type.',
        'Concussive calls for Toughness at −10 for each point of its rating, or the victim is Stunned for a turn for each Degree of Failure. Pass or fail, they fall Prone if the damage that got through is over their Strength Bonus.',
        'Shocking, if the hit was at least Light before it was resisted, calls for Toughness. A failure gives 1 Fatigue, and Stunned for half the Degrees of Failure, rounded up.',
        'Toxic, on the same condition, waits for the end of the victim’s next turn. They then test Toughness at −10 for each point of its rating, or take a d10 hit to the same place that ignores armour and fields.',
      ],
    },
    {
      heading: 'Talents and gear',
      paragraphs: [
        'A field stops a whole hit on a d100 at or under its rating. A roll at or under its overload also switches it off until it is repaired. The overload is 15 for poor craftsmanship, 10 for common, 5 for good and 1 for best. The presets are common.',
        'True Grit is +10 to Resist, except where the target is a flat 95. With Iron Jaw, a Toughness test undoes the stun that a hit gave. With Die Hard, a Willpower test avoids a round’s blood loss. Hardy makes the natural healing test as if the injury were Light. Superior Chirurgeon is +20 to Medicae.',
        'A bionic limb has 2 more TB against hits there. Machine and Natural Armour add their rating to DV everywhere, and only the higher counts. Regeneration heals its rating on a Toughness test at the start of each turn.',
        'Stimm lasts 3d10 rounds. It removes the penalty from Fatigue and Dazed and prevents Stunned. Then it gives 1 Fatigue, and −20 to Strength, Toughness and Agility tests for an hour. Pinned is −20 to shooting, and allows one Half Action a turn. A Willpower test at the end of each turn ends it, at +30 in cover. Blinded is −30 in melee, and every shot fails.',
      ],
    },
    {
      heading: 'Healing',
      paragraphs: [
        'Half an hour of rest removes a point of ordinary Fatigue. Blood loss and burns fall by 1 in each 20-hour day, or faster by a transfusion or a graft at Medicae −20. Humans can give to humans and abhumans. Abhumans cannot give to humans, and xenos can neither give to nor take from either.',
        'An injury can be treated, and can heal by itself, once in as many days as its status number. A medic restores Intelligence Bonus − status + Degrees of Success; a Toughness test restores TB − status + Degrees of Success. When the top box is empty, the status falls.',
        'Heal now is for a power, a draught or the GM’s word. It takes points off the top box, carries any surplus on to the next box that holds damage, and stops no Bleeding.',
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
    'Fear X is Willpower at −10 for each point past the first. A failure is −10 to all tests for the fight, unless the GM names something worse.',
    'An ally tests Willpower once for each fire. A death by Fatigue has no death scene.',
    'Ending a fight ends whatever is counted in turns or rounds, except Bleeding and Burning. It stands up everyone who can stand, and drops a waiting toxin and the rolls that were left for later.',
    'A foe who is taken out still takes the effects of that hit. A foe entered by TB has the Toughness in the middle of that band.',
    'Any Medicae test can infect, but for treating an infection, and not while already infected. Treatment only shortens an infection, and healing waits until it ends.',
    'Both healing clocks restart whenever the status changes. Restored points come off the top box only, a negative amount is 0, and a surplus is lost.',
    'When a high TB improves the status by one, the top box’s damage moves to the box below.',
    'Where the healing table says dead, the GM confirms or overrules it.',
    'A donor pair that the rules leave open is allowed, and marked as the GM’s call.',
    'An overruled death leaves the character no worse than Crippling, and no longer Bleeding or Burning. Their Fatigue falls to the threshold: blood loss goes first, and then burns.',
    'Burning Fate leaves the sheet as an overruled death does. After a killing hit it adds the lasting costs of that location’s Crippling row: any maiming, characteristic damage and Corruption. It needs a threshold, but no unspent point.',
    'A Fate point that ends Stunned ends Dazed too. One that clears Fatigue leaves blood loss and burns. A medic’s roll is rerolled with the medic’s Fate, and never the patient’s.',
    'Hits after the first roll their own location. A passed attack always hits once, and a passed reaction always cancels one hit. Training in Dodge and Parry is ±0 until it is set, and mooks do not react. Parry uses the best melee weapon carried.',
    'Foes in a group count no shots, and a jam costs them only that attack. A grenade that jams is a dud, and a psychic power cannot jam. Suppressing fire that jams pins nobody. The unconscious cannot avoid Spray.',
    'The best piece of armour counts at each location, unless a piece is marked as adding to it. Wear lowers the total there, and stays with the pieces that took it. Machine and Natural Armour wear last, and do not help against Warp.',
    'Of several fields, only the best that is working is rolled. Corrosive is measured against the armour alone, whatever the Pen, shield or cover.',
    'A new toxin replaces one that is waiting. The d10 of a toxin or a fall gives no Righteous Fury.',
    'Stimm ends a Stunned that is already running. Fitting a bionic arm or leg gives its extra TB, and losing the limb again takes that away.',
    'Someone who is Stunned or Burning cannot treat or douse anyone else. Each party member has one try a round at staunching or dousing a patient.',
    'The death clock takes every test as failed, so Die Hard can only leave more time than it says.',
  ],
  effectsSheet,
};
