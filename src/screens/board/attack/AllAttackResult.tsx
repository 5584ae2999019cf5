import type { ReactNode } from 'react';
import { counted } from '../../../engine/words';
import { titleOf } from '../../../log/content';
import { kindOf, type LogId } from '../../../log/ids';
import type { Saved } from '../../../store/commands/attempt';
import { useCharacter } from '../../../store/views';
import { Details } from '../../../ui/Details';
import { DialogHeader } from '../../../ui/Dialog';
import { Offers } from '../../../widgets/runs/Offers';
import { VerdictWords } from '../../../widgets/runs/Outcome';
import { ResultButtons } from '../../../widgets/runs/ResultButtons';
import { ResultRow, Results } from '../../../widgets/runs/Results';
import SecondChances from '../../../widgets/runs/SecondChances';

/** One line for each character who was struck at. Every roll is a tap away. */
export function AllAttackResult({ saved, name }: { saved: Saved; name: string }): ReactNode {
  const { played, blows = [] } = saved;
  const logs = [
    ...played.map(({ request }) => request.view.log),
    ...blows.map(({ target }) => target),
  ];
  const targets = [...new Set(logs)].filter((log) => kindOf(log) === 'sheet');
  const rolls = played.filter(
    ({ request, result }) => kindOf(request.view.log) === 'foe' && result.verdict.hits,
  );
  const misses = rolls.filter(({ result }) => result.verdict.hits?.length === 0).length;
  const hits = played.filter(
    ({ request }) => request.actionId === 'hit' && targets.includes(request.view.log),
  );
  const countered = played.filter(
    ({ request }) =>
      kindOf(request.view.log) === 'foe' && ['hit', 'fumble'].includes(request.actionId),
  );
  const about = [
    name,
    rolls.length > 0 && counted(rolls.length, 'attack'),
    misses > 0 && `${misses} missed`,
  ];
  const landed = hits.length > 0 || blows.length === 0 ? counted(hits.length, 'hit') : undefined;

  return (
    <>
      <DialogHeader
        isResult
        caption={about.filter(Boolean).join(' · ')}
        title={[landed, blows.length > 0 && `${blows.length} sent`].filter(Boolean).join(', ')}
      />
      <ul aria-label="Targets">
        {targets.map((log) => (
          <Struck key={log} saved={saved} log={log} />
        ))}
      </ul>
      {countered.length > 0 && (
        <Results
          saved={saved}
          shows={(each) => countered.includes(each)}
          about={({ request }) => titleOf(request)}
        />
      )}
      <Details title="Every roll">
        <Results
          showsNumbers
          saved={saved}
          about={({ request }) => titleOf(request)}
          more={() => null}
        />
      </Details>
      <ResultButtons saved={saved} />
    </>
  );
}

function Struck({ saved, log }: { saved: Saved; log: LogId }): ReactNode {
  const view = useCharacter(log);
  if (!view) return null;
  const { character, status } = view;
  const own = saved.played.filter(({ request }) => request.view.log === log);
  const hits = own.filter(({ request }) => request.actionId === 'hit');
  const avoided = own.filter(
    ({ request, result }) => request.actionId === 'defend' && result.verdict.succeeded,
  ).length;
  const sent = saved.blows?.filter(({ target }) => target === log).length ?? 0;
  const isHurt = hits.some(({ result }) => result.verdict.severity);
  const last = hits.at(-1);
  const tally = [
    hits.length > 0 && counted(hits.length, 'hit'),
    avoided > 0 && `${counted(avoided, 'attack')} avoided`,
    sent > 0 && `${counted(sent, 'attack')} sent to their phone`,
  ];

  return (
    <ResultRow
      title={character.name}
      numbers={tally.filter(Boolean).join(' · ')}
      steps={[]}
      gains={hits.length > 0 ? status.conditions : []}
      verdict={
        own.length > 0 && (
          <VerdictWords
            verdict={
              isHurt
                ? { label: status.headline, severity: status.severity }
                : { label: 'No harm', severity: 0 }
            }
          />
        )
      }
    >
      {own.map((each) => (
        <SecondChances key={each.step} saved={saved} played={each} />
      ))}
      {last && <Offers played={last} />}
    </ResultRow>
  );
}
