import type { ReactNode } from 'react';
import type { WeaponState } from '../../engine/attacks';
import type { CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { openAction } from '../pad/open-action';

function Obstacle({ words, children }: { words: string; children: ReactNode }): ReactNode {
  return (
    <div
      data-severity={4}
      className="flex flex-wrap items-center gap-2 rounded-xl border border-tone py-1 pr-1 pl-3"
    >
      <p role="alert" className="min-w-0 flex-1 basis-28 leading-tight font-semibold text-tone">
        {words}
      </p>
      {children}
    </div>
  );
}

interface ObstaclesProps {
  attacker: CharacterView;
  state: WeaponState;
  /** Why the rules would not let them attack, until the table overrules that. */
  whyNot?: string;
  onOverrule: () => void;
}

/** What stands in the way of an attack, each with what mends it. */
export function Obstacles({ attacker, state, whyNot, onOverrule }: ObstaclesProps): ReactNode {
  const { problem, mend } = state;
  return (
    <>
      {whyNot && (
        <Obstacle words={`${attacker.character.name} cannot attack: ${whyNot}`}>
          <Button onClick={onOverrule}>Attack anyway</Button>
        </Obstacle>
      )}
      {problem && (
        <Obstacle words={problem}>
          {mend && (
            <Button once look="primary" onClick={() => openAction(attacker.log, mend)}>
              {mend.label}
            </Button>
          )}
        </Obstacle>
      )}
    </>
  );
}
