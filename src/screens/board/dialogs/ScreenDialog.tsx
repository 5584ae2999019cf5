import { useState, type ReactNode } from 'react';
import type { LogId } from '../../../log/ids';
import { Button, LinkButton } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Hint, Problem } from '../../../ui/Page';
import { paths } from '../../../widgets/paths';
import { closeOverlay } from '../parts/overlay';

export function ScreenDialog({ party }: { party: LogId }): ReactNode {
  const [isBlocked, setBlocked] = useState(false);

  function openWindow(): void {
    // By its name, a second tap finds the same window.
    const opened = open(`#${paths.screen(party)}`, `screen ${party}`, 'width=1280,height=720');
    if (opened) closeOverlay();
    else setBlocked(true);
  }

  return (
    <Dialog title="Show on a screen" onClose={closeOverlay}>
      <p>
        The whole table sees the party, the turn order and each blow. Your notes and hidden foes are
        never shown.
      </p>
      <Button look="primary" className="min-h-13" onClick={openWindow}>
        Open a window
      </Button>
      <Hint>Drag it to a second display, or share it in a call. It needs no network.</Hint>
      {isBlocked && (
        <Problem>The browser blocked the window. Allow pop-ups here, then try again.</Problem>
      )}
      <LinkButton to={paths.forScreen(paths.connect(party))}>Invite another device</LinkButton>
      <Hint>For a television’s browser or a spare tablet. It joins as a phone does.</Hint>
    </Dialog>
  );
}
