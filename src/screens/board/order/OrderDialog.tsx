import { ArrowDown, ArrowUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { systemIdOf, type LogId } from '../../../log/ids';
import { initiativeField } from '../../../log/records/party';
import { startBatch } from '../../../store/commands/runs';
import { tableNow } from '../../../store/state';
import { useSystem } from '../../../store/views';
import { initiativeBatch } from '../../../table/turns/arrange';
import { boardTurns, type BoardPlace } from '../../../table/turns/order';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { useDraft } from '../../../ui/form/draft';
import { Form } from '../../../ui/form/Form';
import { NumberInput } from '../../../ui/form/NumberInput';
import { Hint } from '../../../ui/Page';
import { closeOverlay } from '../parts/overlay';

export function OrderDialog({ party }: { party: LogId }): ReactNode {
  const { hint, base, changesEachRound } = useSystem(systemIdOf(party)).initiative;
  const [opened] = useState(() => boardTurns(tableNow(), party));
  const all = [...opened.order, ...opened.latecomers];
  const standing = all.map(({ id, initiative }) => `${id} ${initiative}`).join();
  const [{ sequence, isMoved, typed }, change, draft] = useDraft(`order of ${standing}`, {
    sequence: all.map(({ id }) => id),
    isMoved: false,
    typed: {} as Record<string, number>,
  });
  const places = all.toSorted(
    (one, other) => sequence.indexOf(one.id) - sequence.indexOf(other.id),
  );
  const isPlaced = (place: BoardPlace): boolean => isMoved || opened.order.includes(place);
  const numberOf = (place: BoardPlace): number | undefined =>
    typed[place.id] ?? (changesEachRound ? place.base : place.initiative) ?? undefined;

  function shift(index: number, by: 1 | -1): void {
    const [place, neighbour] = [sequence[index], sequence[index + by]];
    if (place && neighbour)
      change({ sequence: sequence.with(index, neighbour).with(index + by, place), isMoved: true });
  }

  async function submit(): Promise<void> {
    const placed = places.filter(isPlaced).map(({ id }) => id);
    const batch = initiativeBatch(party, { typed, sequence: placed, isKept: isMoved });
    if (await startBatch(batch, 'app')) closeOverlay();
  }

  return (
    <Dialog
      title="Turn order"
      holdsWork={isMoved || Object.keys(typed).length > 0}
      onClose={closeOverlay}
    >
      <Form draft={draft} button="Set the order" onSubmit={submit}>
        <Hint>
          {hint}. Highest goes first
          {base === 'typed' ? '.' : ', and the app fills in any that you leave empty.'}
        </Hint>
        <ol className="flex flex-col gap-1.5">
          {places.map((place, index) => (
            <li key={place.id} className="flex items-center gap-1">
              <div className="min-w-0 grow">
                <NumberInput
                  beside
                  label={place.name}
                  placeholder=""
                  min={initiativeField.min}
                  max={initiativeField.max}
                  value={numberOf(place)}
                  onChange={(number) => change({ typed: { ...typed, [place.id]: number } })}
                />
              </div>
              <Button
                aria-label={`Move ${place.name} earlier`}
                aria-disabled={index === 0}
                onClick={() => shift(index, -1)}
              >
                <ArrowUp aria-hidden size="1.1em" />
              </Button>
              <Button
                aria-label={`Move ${place.name} later`}
                aria-disabled={index === places.length - 1}
                onClick={() => shift(index, 1)}
              >
                <ArrowDown aria-hidden size="1.1em" />
              </Button>
            </li>
          ))}
        </ol>
      </Form>
    </Dialog>
  );
}
