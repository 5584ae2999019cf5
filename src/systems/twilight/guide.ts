import type { Guide } from '../../engine/system';
import { reference, thresholds } from './display/reference';
import type { Options } from './options';
import type { Sheet } from './sheet';

export const guide: Guide<Sheet, Options> = {
  thresholds,
  reference,
  credit:
    'From the lethality house rules for Twilight: 2000 v2.2 by the forum author swaghauler, whose stun track credits Twilight: 2013. Fleshwound is unofficial, and is not endorsed by that author or by the publishers of either game.',
  sections: [
    {
      heading: 'Tracks',
      paragraphs: [
        'Every location keeps its own damage. Base hit points are CON for the head, CON + STR for the chest and the abdomen, CON + 2 × STR for an arm, and 2 × CON + STR for a leg. Stun and fatigue share one more track, on a base of CON + STR + WILL.',
        'Each full multiple of the base is a level: Light, Moderate, Serious, Critical and Deadly. Damage past five times the base is added up over the whole body, and more of it than WILL + CON is death.',
        'Type the damage that gets through armour. A stun hit is doubled on the head, half as much again on the abdomen and halved on a limb, and goes to the stun track. Each full CON of that stun also leaves a point of wound.',
      ],
    },
    {
      heading: 'Effects and tasks',
      paragraphs: [
        'Each level costs a point of Initiative and adds a Threat Condition. The higher levels slow the character, make tasks harder and lower attributes: the effects sheet has every row. Reaching Critical can cost STR, AGL and CON for good. A Deadly wound ends all action, and takes [CON + WILL] to stay conscious.',
        'A task is a d20 at or under a share of the asset: double for Easy, one and a half for Routine, all of it for Average, half for Difficult and a quarter for Formidable. A check in brackets is Average, on the sum.',
        'Painkillers lower wound effects by one level, and leave the damage. Over-the-counter ones reach Moderate, prescription ones Serious, and strong opioids Critical.',
      ],
    },
    {
      heading: 'Turns, conditions and weapons',
      paragraphs: [
        'Turn order goes by each character’s Initiative rating, less their wound or stun level as it stands that round. The higher AGL wins a tie.',
        'A condition’s modifier changes the number to roll at or under. A weapon is a name and its damage dice. Damage is taken to be after armour, so lower it on the pad, or give the wearer a trait that lowers the damage taken at that location.',
        'Heal now takes damage off the location that you pick, or off the stun track.',
      ],
    },
    {
      heading: 'Treatment',
      paragraphs: [
        'A wound built up from lesser hits is treated with Medical or First Aid. One blow that is Serious or worse by itself may need surgery: [CON + WILL] escapes it at Serious and keeps it minor at Critical. A Deadly blow always needs invasive surgery.',
        'A Critical or Deadly location that awaits surgery gains 10 + d10 − CON damage each hour. Stabilising buys CON hours at Critical. At Deadly it buys CON + WILL minutes and removes a little damage, and if that brings the wound down to Critical the danger is over.',
        'Each surgery has its own kit and supplies, which the pad lists and checks. Minor and major surgery double whatever chance of infection the GM uses.',
      ],
    },
    {
      heading: 'Recovery',
      paragraphs: [
        'A location heals CON points a day, or CON a week while Serious or Critical. An Average Medical task with a doctor’s kit adds 1 for the period, 2 if Outstanding and 4 if Exceptional.',
        'A round of rest recovers the lower of CON and WILL from the stun track. An hour recovers CON, and an hour of rest CON + WILL.',
      ],
    },
  ],
  rulings: [
    'The location die is a d10: 1 head, 2 right arm, 3 left arm, 4 chest, 5–6 abdomen, 7–8 right leg, 9–10 left leg.',
    'Damage under 1 × base has no effects, and heals as Light. Stun from a hit is rounded down.',
    'Impossible is a tenth of the asset, and a shift past it fails. A bonus or a penalty changes the target, after the difficulty. The table says when a success is Outstanding or Exceptional.',
    'The worst location gives the wound level. A level keeps every effect of the levels below it that it does not make worse, so no task gets easier as a level rises. Where wounds and stun both give an effect, the worse one holds. Threat Conditions are 4 at Deadly.',
    '[CON + WILL] uses the attributes before wounds and stun lower them. [STR + AGL] uses the lowered ones, and stays Average.',
    'The rolls for attribute loss are on a d10, and are made when the wound level reaches or passes Critical. No attribute falls below 1.',
    'A lost point counts in checks at once. Base hit points, and all that is measured in hit points, change only when the player accepts the new values. If that would raise a level, the app warns first. A wound that turns Deadly in this way needs a consciousness check, and no more attributes are lost.',
    'Consciousness is checked on reaching Deadly and at each new wound. Where blood loss reaches it, the check waits on the sheet. The unconscious wake when the track that did it falls below Deadly.',
    'Disadvantage is the worse of two rolls. There is one try for a last action.',
    'A stronger painkiller also serves for a lesser wound, and none helps at Deadly. They last until ended by hand.',
    'A blow is judged by its own damage, whatever the location held before. A later blow never lessens the surgery needed, and a new wound undoes treatment and stabilising at that location.',
    'Each location bleeds by itself, once for each full hour that it is not stable, and never for less than 0. Serious wounds do not bleed.',
    'Blood for stabilising is rounded up. A Deadly wound that is stabilised down to Critical needs major surgery in place of invasive. Any other wound that is Deadly can have invasive surgery, and one that awaits surgery must.',
    'Invasive surgery leaves the location at 5 × base − 1.',
    'A medic uses whichever of Medical and First Aid gives the better chance, as a physical task. Surgery rolls Medical. A better kit holds all that a lesser one does.',
    'A failed treatment or operation changes nothing but the supplies, and can be tried again. The death clock counts one operation an hour.',
    'Locations heal side by side. Serious and Critical wounds start only once treated, or operated on where they need it. Deadly wounds do not heal.',
    'Every 24 hours add up to a day, and wounds heal as it ends. A wound that awaits surgery bleeds through all of its hours. A medic tries each untreated Serious or Critical wound once a day, and one Medical task serves every location that heals that day.',
    'Resting by the round works only in a fight, and once a round.',
    'Heal now does not carry a surplus to another location. A wound that it brings below Serious no longer needs surgery.',
    'A trait changes the damage before a stun hit is multiplied, and adds nothing to a hit for 0. The preset conditions and weapons are Fleshwound’s own.',
    'A minor foe can be taken out at a level that the GM picks. An overruled death leaves no damage past Deadly.',
  ],
};
