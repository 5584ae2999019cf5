import type { System } from '../../engine/system';

export const samples: System['samples'] = [
  { name: 'Novak', sheet: { STR: 5, AGL: 6, CON: 6, WILL: 5, firstAid: 7 } },
  {
    name: 'Doc Ferreira',
    sheet: { STR: 4, AGL: 6, CON: 5, WILL: 7, medical: 14, firstAid: 12, surgeon: true },
  },
  { name: 'Bear', sheet: { STR: 9, AGL: 4, CON: 8, WILL: 5 } },
  { name: 'Zofia', sheet: { STR: 4, AGL: 9, CON: 5, WILL: 6, firstAid: 9 } },
];
