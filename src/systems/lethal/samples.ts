import type { System } from '../../engine/system';
import { covering } from './outfit';

const coat = { E: 3, I: 5, R: 4, X: 5 };
const greaves = { E: 3, I: 3, R: 4, X: 3 };

export const samples: System['samples'] = [
  {
    name: 'Evan',
    sheet: {
      T: 34,
      shield: 3,
      armour: {
        head: { E: 0, I: 2, R: 1, X: 2 },
        rightArm: coat,
        leftArm: coat,
        torso: coat,
        groin: coat,
        rightLeg: greaves,
        leftLeg: greaves,
      },
    },
  },
  { name: 'Brother Hale', sheet: { T: 38, CC: 41, S: 37, WP: 44, armour: covering(3) } },
  { name: 'Ishta', sheet: { T: 31, Int: 42, Per: 38, medicae: 52, armour: covering(2) } },
  {
    name: 'Korr',
    sheet: { T: 45, RC: 43, S: 40, armour: covering(4), closedHelmet: true, jaded: true },
  },
];
