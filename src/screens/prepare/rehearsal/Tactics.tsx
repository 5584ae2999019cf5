import type { ReactNode } from 'react';
import { weaponsOf } from '../../../engine/fight';
import type { System } from '../../../engine/system';
import { listed } from '../../../engine/words';
import type { Cast } from '../../../table/rehearsal/cast';
import { CAUGHT_IN_AREA } from '../../../table/rehearsal/tactics';
import { Problem } from '../../../ui/Page';

export function Unarmed({ cast }: { cast: Cast }): ReactNode {
  const names = [
    ...cast.members.filter(({ sheet }) => weaponsOf(sheet).length === 0),
    ...cast.groups.filter(({ weapons }) => weapons.length === 0),
  ].map(({ name }) => name);
  return (
    names.length > 0 && <Problem>With no weapon, these never attack: {listed(names)}.</Problem>
  );
}

/** Says what `table/rehearsal/tactics.ts` and the system's own tactics do. */
export function Tactics({ system }: { system: System }): ReactNode {
  const { initiative, maimings, tactics } = system;
  const lines = [
    'The characters start as they are now, with their wounds, gear and points, under your house rules.',
    initiative.base === 'typed'
      ? 'The turn order is drawn by lot in each fight.'
      : `Initiative is settled in each fight: ${initiative.hint}.`,
    `Everyone attacks with their first weapon that works, and picks at random among the enemies who are up. A blast or a spray catches ${CAUGHT_IN_AREA}. Everyone is within reach, and nobody aims, takes cover, flees or tests their nerve.`,
    ...(tactics?.inWords ?? []),
    'A character who can treat a friend who is dying by the round does that instead of attacking.',
    'A side with nobody up has lost, and nobody finishes off the fallen. The party then treats its own, and rests under its best medic until the last has healed.',
    maimings
      ? `Maimed means ${maimings.meaning}.`
      : 'These rules maim nobody: whoever lives can heal.',
  ];
  return (
    <div>
      <h3 className="eyebrow">How everyone fights</h3>
      <ul className="list-disc pl-5 text-sm text-soft">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
