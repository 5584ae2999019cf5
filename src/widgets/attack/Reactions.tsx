import type { ReactNode } from 'react';
import { NO_REACTION } from '../../engine/attacks';
import { tableNow } from '../../store/state';
import { targetLogs, type Attack } from '../../table/attacks/attack';
import { isAnsweredHere, reactionsOf } from '../../table/attacks/options';
import { characterView, isInCrowd, isOnAPhone, isRunHere, mayChange } from '../../table/views';
import { ButtonGroup } from '../../ui/Segmented';
import { Option } from './Option';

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
    if (!view || !mayChange(tableNow(), view.character)) return null;
    const maySend = attack.attacker !== undefined && isOnAPhone(view) && isRunHere(tableNow(), log);
    if (open.length < 2 && !maySend) return null;
    const isSent = !isAnsweredHere(tableNow(), attack, log);
    const others = attack.sentTo?.filter((other) => other !== log) ?? [];
    // A character whose reaction is left open is asked once a hit is coming.
    const unasked = isInCrowd(view) ? open[0]?.id : undefined;
    const chosen = attack.reactions[log] ?? (attack.mode === undefined ? NO_REACTION : unasked);
    const asks = chosen === undefined && !isSent ? ', or is asked when hit' : '';
    return (
      <ButtonGroup key={log} showLabel label={`${view.character.name} reacts${asks}`}>
        {maySend && (
          <Option
            label="On their phone"
            isOn={isSent}
            onClick={() => onChange({ ...attack, sentTo: isSent ? others : [...others, log] })}
          />
        )}
        {open.map(({ id, label, detail }) => (
          <Option
            key={id}
            {...{ label, detail }}
            isOn={!isSent && id === chosen}
            onClick={() =>
              onChange({ ...attack, sentTo: others, reactions: { ...attack.reactions, [log]: id } })
            }
          />
        ))}
      </ButtonGroup>
    );
  });
}
