import type { Level, Location } from './terms';

type Stories = Record<Level, string>;

const arm: Stories = {
  0: 'A torn sleeve and a stinging line beneath it.',
  1: 'A furrow across the forearm fills with blood.',
  2: 'The muscle is holed, and the grip comes and goes.',
  3: 'A bone cracks, and the arm hangs wrong.',
  4: 'The elbow is smashed, and blood runs off the fingertips.',
  5: 'The arm is held on by little more than the sleeve.',
};

const leg: Stories = {
  0: 'A nick above the boot.',
  1: 'The calf is gashed, and every stride pulls at it.',
  2: 'A deep hole in the thigh turns the walk to a limp.',
  3: 'The shin splinters and will barely take weight.',
  4: 'The thigh bone breaks, and the boot fills with blood.',
  5: 'The great artery is open, and the leg is a ruin.',
};

export const WOUND_STORIES: Record<Location, Stories> = {
  head: {
    0: 'Something clips an ear.',
    1: 'The scalp splits, and blood runs into the eyes.',
    2: 'A cheekbone cracks, and the world rings.',
    3: 'The jaw breaks, and teeth go with it.',
    4: 'The skull is fractured, and one pupil grows wide.',
    5: 'The skull is open. Each breath comes later than the last.',
  },
  rightArm: arm,
  leftArm: arm,
  chest: {
    0: 'A welt rises under the webbing.',
    1: 'It skids along a rib and tears its way out.',
    2: 'Ribs crack, and breathing becomes work.',
    3: 'A lung is nicked. The spit comes up pink.',
    4: 'A lung collapses, and the wound sucks air.',
    5: 'The chest is filling with blood, close to the heart.',
  },
  abdomen: {
    0: 'A graze along the belt line.',
    1: 'A clean hole through the flesh of the flank.',
    2: 'The belly wall tears, and standing straight is agony.',
    3: 'Something deep is leaking. The belly goes hard.',
    4: 'The gut is holed in several places.',
    5: 'The liver is torn, and no dressing can reach it.',
  },
  rightLeg: leg,
  leftLeg: leg,
};

export const STUN_STORIES: Stories = {
  0: 'It smarts, and no more.',
  1: 'The breath comes short.',
  2: 'The hands shake, and thoughts arrive late.',
  3: 'The ground tilts, and sounds come from far away.',
  4: 'The knees keep buckling, and sight narrows to a tunnel.',
  5: 'Only stubbornness is holding the dark back.',
};

export const DIED_OF_WOUNDS = 'It is more than a body can carry. The breathing stops.';
export const BLED_TO_DEATH = 'The pulse thins, flutters and is gone.';
