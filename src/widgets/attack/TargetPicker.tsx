import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { LogId } from '../../log/ids';
import { Button } from '../../ui/Button';
import { ButtonGroup } from '../../ui/Segmented';
import { Option } from './Option';
import type { Side } from './sides';

interface TargetPickerProps {
  sides: Side[];
  chosen: LogId[];
  /** Otherwise a tap moves the aim from one to another. */
  takesSeveral: boolean;
  onChange: (chosen: LogId[]) => void;
}

const isDown = (state: string): boolean => state !== 'up' && state !== 'hurt';

export function TargetPicker(props: TargetPickerProps): ReactNode {
  const { sides, chosen, takesSeveral, onChange } = props;

  function toggle(logs: LogId[]): void {
    const others = takesSeveral ? chosen.filter((log) => !logs.includes(log)) : [];
    onChange(logs.every((log) => chosen.includes(log)) ? others : [...others, ...logs]);
  }

  return sides.map(({ id, name, targets }) => {
    const standing = targets.filter(({ state }) => !isDown(state)).map(({ log }) => log);
    return (
      <ButtonGroup key={id} showLabel={name !== ''} label={name || 'Others'}>
        {targets.map(({ log, name: fullName, number, state }) => (
          <Option
            key={log}
            label={number === undefined ? fullName : `${number}`}
            detail={state === 'up' ? undefined : state}
            aria-label={fullName}
            aria-description={state === 'up' ? undefined : state}
            isOn={chosen.includes(log)}
            look={isDown(state) ? 'quiet' : 'plain'}
            className={clsx(
              'min-h-12',
              number !== undefined && 'max-w-20! min-w-12',
              isDown(state) && 'border-dashed not-aria-pressed:border-line/70',
            )}
            onClick={() => toggle([log])}
          />
        ))}
        {takesSeveral && standing.length > 1 && (
          <Button
            look="quiet"
            className="grow-0!"
            aria-pressed={standing.every((log) => chosen.includes(log))}
            onClick={() => toggle(standing)}
          >
            All <span className="sr-only">{name}</span>
          </Button>
        )}
      </ButtonGroup>
    );
  });
}
