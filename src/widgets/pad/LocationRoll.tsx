import type { ReactNode } from 'react';
import { fairDie } from '../../device/dice';
import { diceName, throwDice } from '../../engine/dice';
import type { CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { openAction, type ActionOptions } from './open-action';

/** Starts a hit without the chart. With real dice, the chart shows which roll lands where. */
export function LocationRoll({
  view,
  options,
}: {
  view: CharacterView;
  options?: ActionOptions;
}): ReactNode {
  const { system } = view;
  const locationRoll = system.locationRoll?.readOff ? undefined : system.locationRoll;

  function start(): void {
    if (!locationRoll) return openAction(view.log, { action: 'hit' }, options);
    const rolled = throwDice(locationRoll.dice, fairDie);
    const said = `Location ${diceName(locationRoll.dice)}: ${rolled}`;
    const input = { location: locationRoll.locate(rolled) };
    openAction(view.log, { action: 'hit', input }, { ...options, locationRoll: said });
  }

  return (
    <Button once onClick={start}>
      {locationRoll ? 'Roll location' : system.actions.hit.label}
    </Button>
  );
}
