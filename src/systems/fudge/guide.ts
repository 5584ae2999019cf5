import type { Guide } from '../../engine/system';
import { reference, thresholds } from './display/reference';
import type { Options } from './options';
import type { Sheet } from './sheet';

export const guide: Guide<Sheet, Options> = {
  thresholds,
  reference,
  credit:
    'From the wound rules of a Fudge game set in the Deryni world, published by its author at weirdrealm.com/fudge/deryni. Fleshwound is unofficial, and is not endorsed by that author or by those who own Fudge or the Deryni books.',
  sections: [
    {
      heading: 'A hit',
      paragraphs: [
        'Everything is a word on the ladder: Abysmal, Terrible, Poor, Mediocre, Fair, Good, Great, Superb, Legendary. A test adds 4dF to a trait, and passes if it meets the difficulty.',
        'An attack that at least matches the defence hits, and someone who does not defend counts as Poor. The damage is the steps between the two, plus the attacker’s Strength, with 1 more for a sharp weapon and 1 less for none. Armour takes off its modifier unless the attack is better than its level.',
        'Up to 1 is a Scratch, 2 is Hurt, 3 Very Hurt, 4 or 5 Critical, and more is Mortal. Wounds never add together: each is kept, and healed, by itself. Anything past a Scratch is −1 to the next action.',
      ],
    },
    {
      heading: 'Death Tests',
      paragraphs: [
        'Every real wound tests Damage Capacity at once: against Mediocre if Hurt, Good if Very Hurt and Superb if Critical. Each taking of the gift Damage Resistant adds 1. A failure turns the wound Mortal and leaves the character dying. A −4, or failing with an Abysmal result, kills. A +4 carries every other test that round.',
        'The dying choose how to go. They can fight on for a moment, faint and hope for extraordinary help, or stay awake long enough for last words.',
        'In either test, a pass costs one Fudge Point before the dice, or two once they have failed. Nobody holds more than 14.',
      ],
    },
    {
      heading: 'Consciousness Tests',
      paragraphs: [
        'While any wound is untreated, each round ends with a test of Stamina. Its difficulty starts at Terrible for one wound point and climbs a step with each. Hurt is 1 point, Very Hurt 2, Critical 3, and three Scratches make 1.',
        'A failure is unconsciousness. A −4, or failing with an Abysmal result, leaves the character dying as well. A +4 ends these tests until the next wound. The GM sets the time to waking, and how long the dying linger.',
      ],
    },
    {
      heading: 'Turns, conditions and weapons',
      paragraphs: [
        'Turn order is typed, or placed by hand. A condition’s modifier is a number of steps on the ladder.',
        'A weapon keeps its kind and its wielder’s Strength. Give it a skill too, and the attack is rolled for you, with any penalty from new wounds.',
        'Heal now lowers the wound that you pick by so many levels.',
      ],
    },
    {
      heading: 'Healing',
      paragraphs: [
        'Any treatment erases a Scratch, short of a −4. First Aid lowers Hurt or Very Hurt by a level, and only binds a worse wound. Battle Surgery and Deryni Healing lower any wound by a level.',
        'A Mortal wound that nobody binds soon bleeds to death, and a Critical one may do so slowly. The sheet warns of both, and the GM sets the countdown. Otherwise each wound falls a level at a time as the days pass, far faster once treated.',
      ],
    },
  ],
  rulings: [
    'The −1 penalties add up, are all spent by one action, and never touch a Death or Consciousness Test. There is no standing penalty. The end of the fight clears what is left.',
    'A Mortal wound is a failed Death Test with no roll. Neither a Fudge Point nor an earlier +4 saves from it. It counts 4 wound points.',
    '+4 and −4 are the dice themselves, and decide whatever the total. Two Fudge Points undo even a −4, and none is spent after a pass.',
    'Someone who fights on dies at the end of the round after the one in which they chose. A last act is chosen once, and does not wake someone who is already unconscious.',
    'Treatment is against Fair unless the GM says otherwise, and can be tried again after a failure. While rounds are counted, each party member has one try a round at binding a wound or at Deryni Healing. Each wound takes one mundane success. Deryni Healing has no such limit, and does not use it up.',
    'Binding a Critical or Mortal wound only stops its bleeding. The wound still counts as untreated, and can still have surgery.',
    'Battle Surgery works on a Mortal wound only if the GM allows.',
    'Battle Surgery or Deryni Healing that lowers a real wound, and leaves none Mortal, saves the dying. The GM can also declare them saved. Neither helps someone who chose to fight on or to speak.',
    'Untreated, a wound falls one level in 1 day as a Scratch, 3 as Hurt, 7 as Very Hurt, 14 as Critical and 30 as Mortal. Treated, it takes 1 day with continued care and otherwise 3, and never longer than untreated. The dying do not heal.',
    'Every 24 hours add up to a day. A healer tries each untreated wound as the day begins, and does not operate on a Mortal one.',
    'With no countdown set, the unconscious wake after a night’s rest, and a wound does not bleed to death. Someone who wakes as a round ends makes no test for that round.',
    'Ending a round does not shorten a countdown in minutes, hours or days. Ending the fight wakes anyone who was out for rounds. The death clock counts a try at rescue each round, or one in any longer time.',
    'Heal now does not count as treatment, and does not carry a surplus to another wound. It saves the dying as Deryni Healing does.',
    'A trait that modifies all tests counts in Death and Consciousness Tests too. The preset conditions and weapons are Fleshwound’s own.',
    'A minor foe can be taken out at a wound that the GM picks. An overruled death leaves the character unconscious, and no longer dying.',
  ],
};
