import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LogId } from '../../log/ids';
import { bringIn, dismissReserve } from '../../store/commands/board/encounters';
import { useStore } from '../../store/state';
import { gmRecord } from '../../table/party';
import { Button } from '../../ui/Button';
import { notify } from '../../ui/Toast';

/** A tile for each group of the encounter that has yet to come in. */
export function Reserve({ party }: { party: LogId }): ReactNode {
  const reserve = useStore((state) => gmRecord(state, party).reserve);

  async function bring(id: string): Promise<void> {
    const refusal = await bringIn(party, id);
    if (refusal) notify(refusal);
  }

  return reserve.map((foes) => (
    <section
      key={foes.id}
      aria-label={`In reserve: ${foes.name}`}
      className="flex min-w-0 grow basis-80 flex-col gap-1 rounded-2xl border border-dashed border-line px-2.5 pt-1.5 pb-2.5"
    >
      <div className="flex flex-wrap items-center gap-x-2 text-soft">
        <h2 className="font-display text-[1.375rem] leading-tight font-semibold">In reserve</h2>
        <p className="min-w-0 flex-1 basis-24 text-right text-sm">
          {foes.name} · {foes.count ?? 1}
        </p>
        <Button
          once
          look="quiet"
          aria-label={`Dismiss ${foes.name}`}
          className="-mr-2 text-sm"
          onClick={() => dismissReserve(party, foes)}
        >
          <Trash2 aria-hidden size="1.3em" />
        </Button>
      </div>
      <Button once className="min-h-13 grow" onClick={() => bring(foes.id)}>
        Bring them in
      </Button>
    </section>
  ));
}
