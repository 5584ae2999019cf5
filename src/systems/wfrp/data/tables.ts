/** The starter Critical Wound tables. They are this app's own: Andy Law's are not available. */
import { inOrder, type Table } from '../../../engine/system/tables';
import { criticalRow, rowInWords, type CriticalRow } from './row';
import type { TableId } from './terms';

type Rows = Partial<CriticalRow>[];

// A double alone gives 1 to 8, so nothing is lost for good below 9. A fatal row's days are for
// whoever spends Fate to survive it.

// prettier-ignore
const head: Rows = [
  { name: 'Nicked brow', story: 'A small cut that bleeds out of all proportion.', bleeding: 1 },
  { name: 'Boxed ear', story: 'Temple bells ring where there is no temple.', deafened: 1, penalty: 10, tests: 'senses', days: 1 },
  { name: 'Bitten tongue', story: 'The teeth snap shut on it. The mouth fills up.', wounds: 1, bleeding: 1, penalty: 10, tests: 'talking', days: 2 },
  { name: 'Seeing stars', story: 'The ground tilts, and the sky is full of sparks.', wounds: 1, stunned: 1, penalty: 10, tests: 'senses', days: 3 },
  { name: 'Flattened nose', story: 'Gristle crunches, and the eyes stream.', wounds: 1, bleeding: 1, stunned: 1, penalty: 10, tests: 'talking', days: '1d10+2' },
  { name: 'Scalp laid open', story: 'A flap of it falls forward, and a red curtain follows.', wounds: 2, bleeding: 2, blinded: 1, penalty: 10, tests: 'senses', days: '1d10+5' },
  { name: 'Addled wits', story: 'They sit down hard, and ask the same thing twice.', wounds: 2, stunned: 2, prone: true, penalty: 10, tests: 'all', days: '1d10+5' },
  { name: 'Jaw unhinged', story: 'It swings loose, and teeth patter on the ground.', wounds: 3, bleeding: 1, stunned: 2, penalty: 30, tests: 'talking', days: '1d10+20' },
  { name: 'Ear shorn off', story: 'It lands in the mud, looking oddly small.', wounds: 3, bleeding: 2, stunned: 2, deafened: 2, penalty: 10, tests: 'senses', days: '1d10+20', permanent: true },
  { name: 'Eye put out', story: 'Something warm slides down the cheek.', wounds: 4, bleeding: 2, stunned: 3, blinded: 2, penalty: 20, tests: 'senses', days: '1d10+30', surgery: true, permanent: true },
  { name: 'Skull stove in', story: 'A dent that would hold an egg. They drop like a sack.', wounds: 5, bleeding: 3, prone: true, unconscious: true, penalty: 20, tests: 'all', days: '2d10+40', surgery: true },
  { name: 'Head split', story: 'From the crown to the teeth. Morr has them before they land.', days: 60, kills: true },
];

// prettier-ignore
const arm: Rows = [
  { name: 'Skinned knuckles', story: 'Raw, stinging and slow to close.', penalty: 5, tests: 'hands', days: 1 },
  { name: 'Numbed elbow', story: 'The arm fizzes to the fingertips, and the grip goes slack.', penalty: 10, tests: 'hands', days: 1 },
  { name: 'Slit forearm', story: 'A long, neat line that soaks the sleeve.', wounds: 1, bleeding: 1, penalty: 10, tests: 'hands', days: 2 },
  { name: 'Thumb bent back', story: 'It touches the wrist, briefly.', wounds: 1, penalty: 20, tests: 'hands', days: 4 },
  { name: 'Pierced palm', story: 'Daylight shows through it.', wounds: 1, bleeding: 2, penalty: 20, tests: 'hands', days: '1d10+2' },
  { name: 'Shoulder out', story: 'The joint leaves its socket with a sound like a drawn cork.', wounds: 2, stunned: 1, penalty: 30, tests: 'hands', days: '1d10+5' },
  { name: 'Muscle laid bare', story: 'The upper arm gapes like a butcher’s window.', wounds: 2, bleeding: 2, stunned: 1, penalty: 30, tests: 'hands', days: '1d10+10' },
  { name: 'Snapped forearm', story: 'The arm has a second elbow.', wounds: 3, stunned: 2, penalty: 50, tests: 'hands', days: '1d10+20' },
  { name: 'Fingers scattered', story: 'Two of them spin away, one with a ring on.', wounds: 3, bleeding: 2, stunned: 2, penalty: 10, tests: 'hands', days: '1d10+20', permanent: true },
  { name: 'Elbow pulped', story: 'What is left of the joint will never bend again.', wounds: 4, bleeding: 3, stunned: 2, penalty: 30, tests: 'hands', days: '1d10+30', surgery: true, permanent: true },
  { name: 'Hand struck off', story: 'They go on trying to grip with it.', wounds: 5, bleeding: 4, stunned: 3, prone: true, penalty: 60, tests: 'hands', days: '2d10+40', surgery: true, permanent: true },
  { name: 'Arm torn away', story: 'It takes the shoulder with it, and the heart empties in three beats.', days: 60, kills: true },
];

// prettier-ignore
const body: Rows = [
  { name: 'Scored ribs', story: 'The blow skids along the bone and ruins a good shirt.', bleeding: 1 },
  { name: 'Breath knocked out', story: 'They gape like a landed carp.', stunned: 1 },
  { name: 'Kidney blow', story: 'A deep, sick ache that will be black by morning.', wounds: 1, fatigued: 1, penalty: 10, tests: 'effort', days: 2 },
  { name: 'Doubled over', story: 'They fold in the middle and lose their dinner.', wounds: 1, stunned: 1, prone: true, penalty: 10, tests: 'effort', days: 3 },
  { name: 'Gashed flank', story: 'A hand pressed to it comes away full.', wounds: 2, bleeding: 2, penalty: 10, tests: 'effort', days: '1d10+2' },
  { name: 'Sprung ribs', story: 'Something clicks with every breath.', wounds: 2, stunned: 1, fatigued: 1, penalty: 20, tests: 'effort', days: '1d10+5' },
  { name: 'Chipped hip', story: 'The bone rings, and a splinter of it goes wandering.', wounds: 2, bleeding: 1, stunned: 1, prone: true, penalty: 20, tests: 'moving', days: '1d10+10' },
  { name: 'Breastbone cracked', story: 'The chest gives like a trodden basket.', wounds: 3, stunned: 2, fatigued: 1, prone: true, penalty: 30, tests: 'effort', days: '1d10+20' },
  { name: 'Lung holed', story: 'The wound whistles, and blows small pink bubbles.', wounds: 4, bleeding: 2, stunned: 2, fatigued: 2, penalty: 10, tests: 'effort', days: '1d10+20', surgery: true, permanent: true },
  { name: 'Belly opened', story: 'It takes both hands to keep everything in.', wounds: 4, bleeding: 3, stunned: 3, prone: true, penalty: 20, tests: 'all', days: '1d10+30', surgery: true },
  { name: 'Spine cracked', story: 'The legs belong to somebody else.', wounds: 5, bleeding: 3, prone: true, unconscious: true, penalty: 30, tests: 'moving', days: '2d10+40', surgery: true, permanent: true },
  { name: 'Heart burst', story: 'They look down, puzzled, and that is all.', days: 60, kills: true },
];

// prettier-ignore
const leg: Rows = [
  { name: 'Barked shin', story: 'It hurts far more than it should.', penalty: 5, tests: 'moving', days: 1 },
  { name: 'Swept off their feet', story: 'Boots in the air, and a hard landing.', prone: true, penalty: 5, tests: 'moving', days: 1 },
  { name: 'Sliced calf', story: 'The boot begins to squelch.', wounds: 1, bleeding: 1, penalty: 10, tests: 'moving', days: 2 },
  { name: 'Turned ankle', story: 'It rolls under them and swells like a turnip.', wounds: 1, prone: true, penalty: 10, tests: 'moving', days: 4 },
  { name: 'Skewered thigh', story: 'In at the front, and very nearly out at the back.', wounds: 1, bleeding: 2, penalty: 20, tests: 'moving', days: '1d10+2' },
  { name: 'Kneecap adrift', story: 'It has slid round to the side, and shows through the hose.', wounds: 2, stunned: 1, prone: true, penalty: 20, tests: 'moving', days: '1d10+5' },
  { name: 'Foot crushed', story: 'A dozen small bones go like kindling.', wounds: 2, bleeding: 1, stunned: 1, prone: true, penalty: 30, tests: 'moving', days: '1d10+10' },
  { name: 'Shin snapped', story: 'A white point of bone tents the stocking.', wounds: 3, bleeding: 1, stunned: 2, prone: true, penalty: 40, tests: 'moving', days: '1d10+20' },
  { name: 'Hamstrung', story: 'The cord parts, and coils up behind the knee.', wounds: 3, bleeding: 2, stunned: 2, prone: true, penalty: 10, tests: 'moving', days: '1d10+20', permanent: true },
  { name: 'Knee ground to meal', story: 'The leg bends every way but the right one.', wounds: 4, bleeding: 3, stunned: 2, prone: true, penalty: 20, tests: 'moving', days: '1d10+30', surgery: true, permanent: true },
  { name: 'Foot struck off', story: 'The boot stays standing where it was.', wounds: 5, bleeding: 4, stunned: 3, prone: true, penalty: 40, tests: 'moving', days: '2d10+40', surgery: true, permanent: true },
  { name: 'Leg hewn through', story: 'High up, where no belt can be tied. It is over in moments.', days: 60, kills: true },
];

function table(label: string, rows: Rows): Table<CriticalRow> {
  const hint = 'Looked up by the Critical Wound’s value. The last row serves all higher values.';
  const losses = ['wounds', 'penalty'];
  return {
    label,
    hint,
    losses,
    isOpenEnded: true,
    row: criticalRow,
    effectsOf: rowInWords,
    starter: inOrder(rows),
  };
}

export const tables: Record<TableId, Table<CriticalRow>> = {
  head: table('Head', head),
  arm: table('Arm', arm),
  body: table('Body', body),
  leg: table('Leg', leg),
};
