import type { ReactNode } from 'react';
import { systemIdOf, type LogId } from '../../log/ids';
import { startBatch } from '../../store/commands/runs';
import { useSystem } from '../../store/views';
import { gameNightBatch } from '../../table/time/game-night';
import { Button } from '../../ui/Button';
import { notify } from '../../ui/Toast';

interface GameNightButtonProps {
  /** A party, or one character. */
  log: LogId;
  onUsed: () => void;
}

/** For a menu. It is left out in a system that has no points to refill. */
export function GameNightButton({ log, onUsed }: GameNightButtonProps): ReactNode {
  const refill = useSystem(systemIdOf(log)).actions.newGameNight;
  if (!refill) return null;

  async function begin(): Promise<void> {
    onUsed();
    const saved = await startBatch(gameNightBatch(log), 'app');
    const refilled = saved?.played.filter(({ result }) => result.verdict.id !== 'nothing') ?? [];
    const names = refilled.map(({ request }) => request.view.character.name);
    notify(
      names.length > 0 ? `Points refilled for ${names.join(', ')}` : 'No points need refilling',
    );
  }

  return (
    <Button once onClick={begin}>
      {refill.label}
    </Button>
  );
}
