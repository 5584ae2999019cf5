import { useState, type ReactNode } from 'react';
import { counted } from '../../../engine/words';
import type { LogId } from '../../../log/ids';
import { tableNow } from '../../../store/state';
import { viewsOf } from '../../../table/medics';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Footer } from '../../../ui/Footer';
import { Hint } from '../../../ui/Page';
import { sidesOf } from '../../../widgets/attack/sides';
import { TargetPicker } from '../../../widgets/attack/TargetPicker';
import { attackOn, closeOverlay, openPanel, useOverlay } from '../parts/overlay';

/** A weapon that is in hand stays there while its targets are picked. */
export function openArea(party: LogId): void {
  const { aiming } = useOverlay.getState();
  openPanel(<AreaDialog party={party} />, aiming?.shared ? undefined : aiming);
}

function AreaDialog({ party }: { party: LogId }): ReactNode {
  const [caught, setCaught] = useState<LogId[]>([]);
  const sides = sidesOf(tableNow(), party);
  const chosen = viewsOf(tableNow(), caught);
  return (
    <Dialog wide holdsWork={caught.length > 0} title="Who is caught?" onClose={closeOverlay}>
      {sides.length === 0 && <Hint>There is nobody to hit. Add characters or foes first.</Hint>}
      <TargetPicker takesSeveral sides={sides} chosen={caught} onChange={setCaught} />
      <Footer>
        <Button
          look="primary"

          disabled={chosen.length === 0}
          onClick={() => attackOn(chosen)}
        >
          Hit {counted(chosen.length, 'target')}
        </Button>
      </Footer>
    </Dialog>
  );
}
