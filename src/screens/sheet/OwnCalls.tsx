import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { tableNow } from '../../store/state';
import { answering, openCalls, promptOf } from '../../table/several/calls';
import type { CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { openAction } from '../../widgets/pad/open-action';

/** The tests that the GM has called on this character for. */
export default function OwnCalls({ view: { log, character } }: { view: CharacterView }): ReactNode {
  const calls = openCalls(tableNow(), character.party).filter(({ sheet }) => sheet === log);
  return calls.map((call) => (
    <Button
      key={call.id}
      once
      look="primary"
      className="min-h-13 justify-start! text-left!"
      onClick={() => openAction(log, promptOf(call), answering(character.party, call))}
    >
      <Dices aria-hidden size="1.3em" className="shrink-0" />
      <span className="min-w-0">
        {call.label} <span className="block text-sm font-normal">{call.detail}</span>
      </span>
    </Button>
  ));
}
