import type { ReactNode } from 'react';
import { inputFrom } from '../../engine/action';
import { NO_REACTION, type Reaction } from '../../engine/attacks';
import type { Json } from '../../engine/fields';
import { counted } from '../../engine/words';
import { kindOf } from '../../log/ids';
import {
  closeRun,
  editRun,
  startBatch,
  submitRun,
  type WhoseDice,
} from '../../store/commands/runs';
import { writeSetting } from '../../store/commands/settings';
import { useSetting, type Setting } from '../../store/settings';
import { tableNow } from '../../store/state';
import { useCharacter } from '../../store/views';
import { dismissBatch, type Answer, type AnswerBatch } from '../../table/attacks/answer';
import { partyOf, systemOf } from '../../table/attacks/batch';
import type { Aimed } from '../../table/attacks/bout';
import { needsTargets, type Posted } from '../../table/attacks/post';
import { logOf } from '../../table/attacks/targets';
import { characterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { CloseButton } from '../../ui/Dialog';
import { takeFocus } from '../../ui/focus';
import { Hint } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';
import { controlsOf, type Control } from '../pad/inputs';
import { PadControls } from '../pad/PadControls';
import { NumberKeys, RollButtons } from '../pad/PadKeys';
import { PadLayout } from '../pad/PadLayout';
import { useTyping } from '../pad/use-typing';
import { Body } from '../status/Body';
import { ReactionCard } from './ReactionCard';
import { sidesOf } from './sides';
import { TargetPicker } from './TargetPicker';

const answersWith: Setting<WhoseDice> = { key: 'answersWith', initial: 'app' };
const TAKE_IT: Reaction = { id: NO_REACTION, label: 'Take it' };

/** What is coming, and each way to meet it with its odds. One tap on a way plays it. */
export function Incoming({ batch, blows }: { batch: AnswerBatch; blows: Posted[] }): ReactNode {
  const [home, id, answer] = batch.args;
  const party = partyOf(tableNow(), home);
  const system = systemOf(home);
  const { attacks, actions } = system;
  const first = blows[0] as Posted;
  const { blow } = first.aimed[0] as Aimed;
  const isPicked = needsTargets(first);
  const logs = isPicked
    ? (answer.targets ?? [])
    : first.aimed.flatMap(({ target }) => logOf(tableNow(), party, target) ?? []);
  const view = useCharacter(logs[0] ?? home);
  const dice = useSetting(answersWith);
  const edit = (changes: Answer): void => editRun(batch, home, id, { ...answer, ...changes });

  function submit(whose: WhoseDice, reaction?: string): void {
    edit({ reaction });
    void submitRun(batch.id, whose);
  }

  function dismiss(): void {
    closeRun(batch.id);
    void startBatch(dismissBatch(home, id), 'app');
  }

  const hits = blows.flatMap(({ aimed }) => aimed.flatMap((each) => each.blow.hits));
  const sheet = view?.character.sheet;
  const hasShield = view?.status.regions.some(({ shield }) => shield);
  const open = [...(attacks.targetsPart ?? []), ...(hasShield ? ['shield'] : [])];
  const input = sheet && inputFrom(actions.hit, sheet, { ...hits[0], ...answer.input });
  const controls = input
    ? controlsOf(actions.hit.input, input).filter(({ key }) => open.includes(key))
    : [];
  const change = ({ key }: Control, value: Json): void =>
    edit({ input: { ...answer.input, [key]: value } });
  const typing = useTyping(controls, () => [], change);

  // The GM's foes meet a blow in their usual way.
  const choosesReaction = !isPicked && logs.length === 1;
  const reactions = (sheet && attacks.reactions?.(blow, sheet)) ?? [];
  // Where it cannot simply be taken, nothing has hit until the defence has lost.
  const isOpposed = reactions.length > 0 && !reactions.some((each) => each.id === NO_REACTION);
  const names = logs.flatMap((log) => characterView(tableNow(), log)?.character.name ?? []);
  const whom = logs[0] === home ? 'you' : names.join(', ') || 'someone';
  const attackers = [...new Set(blows.map(({ by }) => by.attacker).filter(Boolean))];
  const weapons = [...new Set(blows.map(({ by }) => by.weapon).filter(Boolean))];
  const places = hits.flatMap(({ location }) =>
    (view?.status.regions ?? []).filter((region) => region.id === location),
  );

  const heading = (
    <>
      {logs[0] === home && (
        <div className="pointer-events-none fixed inset-0 z-10 shadow-[inset_0_0_2.5rem_#ee423866]" />
      )}
      <div
        ref={takeFocus}
        tabIndex={-1}
        data-severity={4}
        className="min-w-0 flex-1 pl-9 text-center"
      >
        <Hint>
          {attackers.length > 0
            ? `${attackers.join(', ')} ${attackers.length > 1 ? 'attack' : 'attacks'} ${whom}`
            : blow.isReply
              ? `The defender strikes back at ${whom}`
              : `The GM has a hit for ${whom}`}
        </Hint>
        <h2 className="font-display text-5xl leading-none font-semibold text-tone">
          {hits.length > 0 && !isOpposed ? counted(hits.length, 'hit') : 'Under attack'}
        </h2>
        <p>{weapons.join(', ')}</p>
      </div>
      <div className="self-start">
        <CloseButton onClose={() => closeRun(batch.id)} />
      </div>
    </>
  );
  const ways = choosesReaction && view && (
    <>
      {(reactions.length > 0 ? reactions : [TAKE_IT]).map((reaction, index) => (
        <ReactionCard
          key={reaction.id}
          log={view.log}
          {...{ blow, reaction }}
          input={answer.input}
          isBest={index === 0}
          onPick={() => submit(dice, reaction.id)}
        />
      ))}
      {/* A friend who was out of touch has read it out, and someone may have typed it in. */}
      {logs[0] === home && kindOf(first.attacker) === 'sheet' && (
        <Button once look="quiet" onClick={dismiss}>
          Counted already
        </Button>
      )}
      <Segmented
        label="Whose dice"
        options={[
          ['app', 'The app’s dice'],
          ['mine', 'Use my dice'],
        ]}
        value={dice}
        onChange={(chosen) => void writeSetting(answersWith, chosen)}
      />
    </>
  );

  return (
    <PadLayout
      fillsScreen
      heading={heading}
      stakes={
        blows.length > 1 && <Hint>The odds are those of the first of {blows.length} attacks.</Hint>
      }
      keys={
        <>
          <NumberKeys typing={typing} onChange={change} onEnter={() => {}} />
          {ways || <RollButtons disabled={logs.length === 0} onSubmit={submit} />}
        </>
      }
    >
      {/* A reaction is chosen before the damage is known. Damage that the GM typed is no secret. */}
      <ul tabIndex={0} aria-label="Hits" className="text-center font-semibold">
        {blow.threat && reactions.length > 0 && !isOpposed && choosesReaction ? (
          <li>{places.map(({ label }) => label).join(' · ')}</li>
        ) : (
          hits.map((hit, index) => <li key={index}>{attacks.hitInWords(hit, blow.threat)}</li>)
        )}
      </ul>
      {isPicked && (
        <TargetPicker
          sides={sidesOf(tableNow(), party, first.attacker)}
          chosen={logs}
          takesSeveral={first.passesOn || first.isBlast}
          onChange={(targets) => edit({ targets })}
        />
      )}
      {view && (
        <PadControls
          showsRare
          {...{ view, controls }}
          action="hit"
          active={typing.active?.key}
          textOf={typing.faceOf}
          onActivate={typing.activate}
          onChange={change}
        />
      )}
      {view && choosesReaction && view.status.regions.length > 0 && (
        <div className="relative min-h-0 grow">
          <Body
            of={view.status}
            lit={places.map((place) => place.id)}
            className="absolute inset-0 size-full"
          />
        </div>
      )}
    </PadLayout>
  );
}
