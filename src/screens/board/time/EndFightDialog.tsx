import { useState, type ReactNode } from 'react';
import { diesAtFightsEnd } from '../../../engine/downtime/peril';
import type { LogId } from '../../../log/ids';
import { nameField } from '../../../log/records/character';
import { nameFight } from '../../../store/commands/board/reports';
import { startBatch } from '../../../store/commands/runs';
import { tableNow } from '../../../store/state';
import type { Saved } from '../../../store/commands/attempt';
import { crowdOf } from '../../../table/foes';
import { viewsOf } from '../../../table/medics';
import { gmRecord } from '../../../table/party';
import { endFightBatch } from '../../../table/turns/fight';
import { isNews } from '../../../table/turns/rounds';
import { endRoundBatch } from '../../../table/turns/turns';
import { partyRecord } from '../../../table/views';
import { Button } from '../../../ui/Button';
import { Dialog, DialogHeader } from '../../../ui/Dialog';
import { DraftNotice, useDraft } from '../../../ui/form/draft';
import { Footer } from '../../../ui/Footer';
import { TextInput } from '../../../ui/form/inputs';
import { go } from '../../../ui/navigation';
import { Hint } from '../../../ui/Page';
import { notify } from '../../../ui/Toast';
import { reportTurn } from '../../../widgets/party/turn-report';
import { paths } from '../../../widgets/paths';
import { Results } from '../../../widgets/runs/Results';
import { ClearFoes } from './ClearFoes';
import { useCardViews } from '../parts/hooks';
import { closeOverlay } from '../parts/overlay';
import { OwedRolls } from '../waiting/WaitingOn';

interface EndFightDialogProps {
  party: LogId;
  /** The GM has already chosen to play the rounds out. */
  startsPlaying?: boolean;
}

/** Warns of whatever still runs by the round, and plays those rounds without leaving the dialog. */
export function EndFightDialog({ party, startsPlaying = false }: EndFightDialogProps): ReactNode {
  const views = useCardViews(party);
  const afflicted = views.filter(({ status }) => status.ongoing);
  const sinking = views.filter(({ status }) => status.deathClock && !status.ongoing);
  const [clearsFoes, setClearsFoes] = useState(true);
  const [isPlaying, setPlaying] = useState(startsPlaying);
  const [lastRound, setLastRound] = useState<Saved>();
  const record = partyRecord(tableNow(), party);
  // An encounter's name is the GM's secret until they let it stand here.
  const [encounter] = useState(gmRecord(tableNow(), party).encounter);
  const [{ name }, change, draft] = useDraft(`name of ${record?.fight?.id}`, { name: encounter });
  const staying = clearsFoes ? [] : crowdOf(tableNow(), party);
  const doomed = [...views, ...viewsOf(tableNow(), staying)].filter(
    ({ system, rules, character }) => diesAtFightsEnd({ system, ...rules }, character.sheet),
  );
  const isSafe = afflicted.length + doomed.length === 0;

  async function playRound(): Promise<void> {
    const saved = await startBatch(endRoundBatch(party, record?.fight?.round ?? 0), 'mine');
    if (!saved?.wasSaved) return;
    reportTurn(party, saved);
    setLastRound(saved);
  }

  async function endFight(): Promise<void> {
    const saved = await startBatch(endFightBatch(party, clearsFoes), 'mine');
    if (saved) closeOverlay();
    const fight = record?.fight?.id;
    if (!saved?.wasSaved || !fight) return;
    if (name.trim()) void nameFight(party, fight, name.trim());
    const run = (): void => go(paths.fights(party, fight));
    notify('The fight is over', { label: 'Casualty report', run });
  }

  return (
    <Dialog bare title="End the fight" onClose={closeOverlay}>
      <DialogHeader
        title={isPlaying ? `Playing out round ${record?.fight?.round}` : 'End the fight'}
        onClose={closeOverlay}
      />
      <div aria-live="polite" className="flex flex-col gap-3">
        {lastRound?.played.some(isNews) && <Results saved={lastRound} shows={isNews} />}
        {doomed.map(({ log, character, status }) => (
          <div key={log}>
            <p data-severity={5} className="font-semibold text-tone">
              {character.name} will die when the fight ends.
            </p>
            <Hint>{status.danger}</Hint>
          </div>
        ))}
        {afflicted.map((view) => (
          <div key={view.log} className="flex flex-col gap-1.5">
            <p data-severity={5} className="font-semibold text-tone">
              {view.character.name} is still {view.status.ongoing}.
            </p>
            {isPlaying ? <OwedRolls view={view} /> : <Hint>{view.status.deathClock?.text}</Hint>}
          </div>
        ))}
        {sinking.map(({ log, character, status }) => (
          <div key={log}>
            <p data-severity={5} className="font-semibold text-tone">
              {character.name} will need help after the fight.
            </p>
            <Hint>{status.deathClock?.text}</Hint>
          </div>
        ))}
        {isSafe && sinking.length === 0 && <p>Nothing is left to play out.</p>}
      </div>
      <DraftNotice {...draft} />
      {encounter && (
        <TextInput
          label="Name in the casualty report"
          hint="The players will see it."
          maxLength={nameField.maxLength}
          value={name}
          onChange={(typed) => change({ name: typed })}
        />
      )}
      <ClearFoes party={party} value={clearsFoes} onChange={setClearsFoes} />
      <Footer>
        <Button once look={isSafe ? 'primary' : 'plain'} onClick={endFight}>
          {isSafe ? 'End the fight' : 'End it anyway'}
        </Button>
        {afflicted.length > 0 && (
          <Button once look="primary" onClick={() => (isPlaying ? playRound() : setPlaying(true))}>
            {isPlaying ? 'Next round' : 'Play it out'}
          </Button>
        )}
      </Footer>
    </Dialog>
  );
}
