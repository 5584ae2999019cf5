import { useMemo, type ReactNode } from 'react';
import { counted, percent } from '../../engine/words';
import type { Character } from '../../log/records/character';
import type { OpenQuestion } from '../../log/questions';
import { canBeUndone } from '../../store/commands/history';
import type { WhoseDice } from '../../store/commands/open-runs';
import { forecastOf, recalculation } from '../../store/commands/recalculate';
import { keeping, removing } from '../../store/commands/reviews';
import { startBatch } from '../../store/commands/runs';
import { outcomeNow } from '../../store/queries/recalculation';
import { useCharacter } from '../../store/views';
import type { CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { notify } from '../../ui/Toast';
import { changesInWords } from '../history/changes';
import { Steps } from '../Steps';
import { AnswerChoice, Asking, Choice, whatItLeaves } from './Answers';
import { resultsOf, whenInWords } from './words';

function whatItMissed({ system }: CharacterView, { cause }: OpenQuestion): string {
  if (!cause) return 'and the sheet before it has changed since';
  const { summary, undone, replaces } = cause.entry;
  if (undone) return `before “${summary}” was taken back`;
  if (replaces.length > 0) return `before “${summary}” was changed`;
  const [from, to] = [cause.before, cause.after.record] as [Character, Character];
  const [edit] = cause.entry.cause ? [] : changesInWords(system.sheet, from.sheet, to.sheet);
  if (edit) return `without knowing of an earlier edit (${edit.label} ${edit.value})`;
  return `without knowing of “${summary}”, which came before it`;
}

/** One question for all the events that were played on a sheet which has since changed. */
export function StaleQuestion({ question }: { question: OpenQuestion }): ReactNode {
  const { event, affected } = question;
  const view = useCharacter(event.entry.log) as CharacterView;
  const remove = useMemo(() => removing(event), [event]);
  const { system } = view;
  const keep = useMemo(() => keeping(system, question), [system, question]);
  const forecast = useMemo(() => forecastOf(view, question), [view, question]);
  const { sheet, chanceOfDeath, isRough = false, lost } = forecast;
  const { name } = view.character;
  const isDeadly = (chanceOfDeath > 0 || isRough) && !view.status.dead;
  const risk = chanceOfDeath < 1 ? `, with a chance of about ${percent(chanceOfDeath)}` : '';
  const warning = isRough
    ? `Recalculating could kill ${name}.`
    : `Recalculating kills ${name}${risk}.`;
  const held = affected.some(({ isHeldBack }) => isHeldBack);
  const later = affected.length > 1 ? ` and ${counted(affected.length - 1, 'later event')}` : '';

  async function recalculate(dice: WhoseDice): Promise<void> {
    const saved = await startBatch(recalculation(question), dice);
    if (saved?.wasSaved) notify(`Recalculated ${counted(saved.entries.length, 'event')}`);
  }

  return (
    <>
      <Asking title={`Should “${event.entry.summary}”${later} be played again?`}>
        It was played {whenInWords(event.when)}, {whatItMissed(view, question)}.
        {held && ` As played, ${name} dies. That waits for your answer.`}
      </Asking>
      <Steps
        steps={[
          { label: 'As played', value: resultsOf(event.entry) },
          { label: 'Played again', value: outcomeNow(view, event) },
          ...lost,
        ]}
      />
      <Choice
        label="Recalculate"
        detail={
          sheet
            ? 'With the dice that were thrown.'
            : 'With the dice that were thrown. The app rolls any more that are needed.'
        }
        leaves={isDeadly ? warning : sheet && whatItLeaves(view.log, sheet)}
        isDeadly={isDeadly}
        onClick={() => recalculate('app')}
      />
      {!sheet && (
        <Button once className="text-sm" onClick={() => recalculate('mine')}>
          Use my dice for the new rolls
        </Button>
      )}
      <AnswerChoice label="Keep" detail="As it was played." answer={keep} />
      {affected.length === 1 && !event.step && canBeUndone(event) && (
        <AnswerChoice label="Remove" answer={remove} />
      )}
    </>
  );
}
