import type { DamageType, Location } from './terms';

export interface DeathScene {
  story: string;
  /** What is left on the ground or in the air. */
  hazard: string;
  /** What the hand held scatters d5 + this many metres. */
  scatter?: number;
}

const arm = { torn: 'The arm goes, and half the chest with it.', blood: 1, scatter: 2 };
const leg = { torn: 'The leg is ripped away, and life pours after it.', blood: 1 };

const DEATHS: Record<Location, { torn: string; blood: number; scatter?: number }> = {
  head: { torn: 'The head comes apart. The body takes a moment to fall.', blood: 1 },
  rightArm: arm,
  leftArm: arm,
  torso: { torn: 'The chest is laid open to the spine.', blood: 2 },
  groin: { torn: 'The body splits at the hips.', blood: 2 },
  rightLeg: leg,
  leftLeg: leg,
};

export function deathScene(location: Location, type: DamageType): DeathScene {
  const { torn, blood, scatter } = DEATHS[location];
  if (type === 'E') {
    const hazard = 'Cloud, 2 m radius: −20 to shots into, through or out of it';
    return { story: 'Flesh flashes to steam and ash.', hazard, scatter };
  }
  const hazard = `Blood, ${blood} m radius: faster than a walk takes Agility −10 or a fall to Prone`;
  return { story: torn, hazard, scatter };
}

export const WITNESSING_DEATH = 'Witnesses test Willpower or gain 2 Moral Corruption (1 if Jaded)';
