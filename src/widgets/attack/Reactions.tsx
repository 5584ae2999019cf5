import type { ReactNode } from 'react';
import { NO_REACTION } from '../../engine/attacks';
import { tableNow } from '../../store/state';
import { targetLogs, type Attack } from '../../table/attacks/attack';
import { reactionsOf } from '../../table/attacks/options';
import { characterView, isInCrowd } from '../../table/views';
import { Option, OptionRow } from './Option';

export function isReacting({ reactions }: Attack): boolean {
  return Object.values(reactions).some((id) => id !== NO_REACTION);
}

interface ReactionsProps {
  attack: Attack;
  onChange: (attack: Attack) => void;
}

/** How each target who has a choice meets the attack. */
export function Reactions({ attack, onChange }: ReactionsProps): ReactNode {
  return targetLogs(attack).map((log) => {
    const view = characterView(tableNow(), log);
    const open = reactionsOf(tableNow(), attack, log);
    if (!view || open.length < 2) return null;
    // A character whose reaction is left open is asked once a hit is coming.
    const unasked = isInCrowd(view) ? open[0]?.id : undefined;
    const chosen = attack.reactions[log] ?? (attack.mode === undefined ? NO_REACTION : unasked);
    const asks = chosen === undefined ? ', or is asked when hit' : '';
    return (
      <OptionRow key={log} showLabel label={`${view.character.name} reacts${asks}`}>
        {open.map(({ id, label, detail }) => (
          <Option
            key={id}
            {...{ label, detail }}
            isOn={id === chosen}
            onClick={() => onChange({ ...attack, reactions: { ...attack.reactions, [log]: id } })}
          />
        ))}
      </OptionRow>
    );
  });
}
