import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Data } from '../../engine/fields';
import { sendHit } from '../../store/commands/sent-hits';
import type { CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { notify } from '../../ui/Toast';
import { useIsLive } from './contact';

interface SendProps {
  view: CharacterView;
  input: Data;
  /** Closes the pad. */
  onSend: () => void;
}

/** Under the GM's pad, for a character who is played on a phone. */
export default function SendToPlayer({ view, input, onSend }: SendProps): ReactNode {
  const { party, player, name } = view.character;
  const isLive = useIsLive(party, player);

  async function send(): Promise<void> {
    onSend();
    if (!(await sendHit(view, input))) return;
    notify(isLive ? `Sent to ${name}’s player` : `${name}’s player gets it when you next connect`);
  }

  return (
    <Button once onClick={send}>
      <Send aria-hidden size="1.1em" /> Send for the player to roll
    </Button>
  );
}
