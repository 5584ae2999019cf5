import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Data } from '../../engine/fields';
import { startBatch } from '../../store/commands/runs';
import { targetAt, typedAttack } from '../../table/attacks/attack';
import { attackBatch } from '../../table/attacks/batch';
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
    const attack = { ...typedAttack([targetAt(view.log)], input), sentTo: [view.log] };
    if (!(await startBatch(attackBatch(view.log, attack), 'app'))?.wasSaved) return;
    notify(isLive ? `Sent to ${name}’s player` : `${name}’s player gets it when you next connect`);
  }

  return (
    <Button once onClick={send}>
      <Send aria-hidden size="1.1em" /> Send for the player to roll
    </Button>
  );
}
