import type { System } from '../../engine/system';

const pistol = { id: 'pistol', name: 'Pistol', damage: '2d6' };
const rifle = { id: 'rifle', name: 'Assault rifle', damage: '3d6' };

export const samples: System['samples'] = [
  { name: 'Novak', sheet: { STR: 5, AGL: 6, CON: 6, WILL: 5, firstAid: 7, weapons: [rifle] } },
  {
    name: 'Doc Ferreira',
    sheet: {
      STR: 4,
      AGL: 6,
      CON: 5,
      WILL: 7,
      medical: 14,
      firstAid: 12,
      surgeon: true,
      weapons: [pistol],
    },
  },
  {
    name: 'Bear',
    sheet: {
      STR: 9,
      AGL: 4,
      CON: 8,
      WILL: 5,
      weapons: [rifle, { id: 'butt', name: 'Rifle butt', damage: '1d6+2', stun: true }],
    },
  },
  {
    name: 'Zofia',
    sheet: { STR: 4, AGL: 9, CON: 5, WILL: 6, firstAid: 9, weapons: [rifle, pistol] },
  },
];
