import { useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { SecondChance } from '../../engine/play-action';
import { percent } from '../../engine/words';
import type { Saved } from '../../store/commands/attempt';
import { reroll, type WhoseDice } from '../../store/commands/runs';
import { openChances } from '../../store/commands/reroll';
import { tableNow, useStore } from '../../store/state';
import type { Played } from '../../table/batch';
import { characterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { sharesOf } from '../pad/odds-words';
import { useStakes, WORKING_OUT } from '../pad/use-stakes';
import { useIsPainted } from './use-painted';

interface SecondChancesProps {
  saved: Saved;
  played: Played;
  /** For a result that is not in a dialog of its own, which would show the new one by itself. */
  onTaken?: (saved: Saved) => void;
}

/** Rerolls and the like, each with its price and its odds, until something else happens. */
export default function SecondChances({ saved, played, onTaken }: SecondChancesProps): ReactNode {
  const [isBusy, setBusy] = useState(false);
  const chances = useStore(useShallow((table) => openChances(table, saved, played)));

  async function take(chance: SecondChance, dice: WhoseDice): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    const again = await reroll(saved, played.step, chance, dice).finally(() => setBusy(false));
    if (again) onTaken?.(again);
  }

  return chances.map((chance, index) => (
    <Chance key={index} played={played} chance={chance} onTake={(dice) => take(chance, dice)} />
  ));
}

interface ChanceProps {
  played: Played;
  chance: SecondChance;
  onTake: (dice: WhoseDice) => void;
}

function Chance({ played: { request, result, byApp }, chance, onTake }: ChanceProps): ReactNode {
  const { question, odds, isPending } = useStakes(request, chance.answers, useIsPainted());
  const shares = odds ? sharesOf(odds) : [];
  const [only] = shares.length === 1 ? shares : [];
  // A roll such as Iron Jaw's leaves the injury as it is, and its target is all there is to say.
  const sure = question?.detail ?? (only?.id === result.verdict.id ? '' : only?.words);
  const stakes = only
    ? sure
    : shares.map((each) => `${each.words} ${percent(each.chance)}`).join(' · ');
  return (
    <div className="flex gap-1.5 text-sm">
      <Button
        once
        look="quiet"
        className="min-w-0! grow flex-col gap-0! border-accent!"
        onClick={() => onTake(byApp ? 'app' : 'mine')}
      >
        <span className="text-accent">
          {chance.label} · {chance.detail}
          {chance.payer &&
            ` of ${characterView(tableNow(), chance.payer.member)?.character.name}’s`}
        </span>{' '}
        <span className="font-normal text-ink">{isPending ? WORKING_OUT : stakes}</span>
      </Button>
      {byApp && question?.kind === 'roll' && (
        <Button once className="w-16 shrink-0" onClick={() => onTake('mine')}>
          My dice<span className="sr-only">: {chance.label}</span>
        </Button>
      )}
    </div>
  );
}
