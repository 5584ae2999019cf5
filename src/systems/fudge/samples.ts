import type { System } from '../../engine/system';

export const samples: System['samples'] = [
  {
    name: 'Sir Aldric',
    sheet: {
      damageCapacity: 1,
      stamina: 1,
      fudgePoints: 3,
      armourLevel: 2,
      armourModifier: -2,
      weapons: [{ id: 'sword', name: 'Sword', weapon: 'sharp', skill: 2, strength: 1 }],
    },
  },
  {
    name: 'Father Oswin',
    sheet: {
      damageCapacity: -1,
      stamina: 0,
      fudgePoints: 4,
      firstAid: 1,
      deryniHealing: 2,
      weapons: [{ id: 'staff', name: 'Staff', weapon: 'blunt', skill: -1 }],
    },
  },
  {
    name: 'Maud',
    sheet: {
      damageCapacity: 0,
      stamina: 1,
      fudgePoints: 2,
      firstAid: 2,
      battleSurgery: 1,
      weapons: [{ id: 'dagger', name: 'Dagger', weapon: 'sharp', skill: 0 }],
    },
  },
  {
    name: 'Bran',
    sheet: {
      damageCapacity: 1,
      stamina: 2,
      fudgePoints: 1,
      damageResistant: 1,
      armourLevel: 1,
      armourModifier: -1,
      weapons: [{ id: 'mace', name: 'Mace', weapon: 'blunt', skill: 1, strength: 2 }],
    },
  },
];
