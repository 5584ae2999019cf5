import type { ReactNode } from 'react';
import type { CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { openAction } from './open-action';

/** Starts a hit without the chart. With real dice, the chart shows which roll lands where. */
export function LocationRoll({ view: { log, system } }: { view: CharacterView }): ReactNode {
  const isRolled = system.locationRoll && !system.locationRoll.readOff;
  return (
    <Button once onClick={() => openAction(log, { action: 'hit' })}>
      {isRolled ? 'Roll location' : system.actions.hit.label}
    </Button>
  );
}
