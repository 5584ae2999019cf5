import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { plain } from '../../../engine/words';
import { kindOf } from '../../../log/ids';
import { initiativeField, type Party } from '../../../log/records/party';
import { startBatch } from '../../../store/commands/runs';
import { tableNow, useStore } from '../../../store/state';
import { sharedTurns, type Place } from '../../../table/turn-order';
import { ownInitiativeBatch } from '../../../table/turns/initiative';
import { characterView, followsGm, mayChange, type CharacterView } from '../../../table/views';
import { Button, ButtonRow } from '../../../ui/Button';
import { Form } from '../../../ui/form/Form';
import { Details } from '../../../ui/Details';
import { NumberInput } from '../../../ui/form/NumberInput';
import { Hint, Panel } from '../../../ui/Page';
import { Headline } from '../../../widgets/status/Headline';

/** The turn order on a player's phone, and their own initiative. It shows only in a fight. */
export function OrderPanel({ view }: { view: CharacterView }): ReactNode {
  const state = useStore();
  const { log, character, party } = view;
  if (!party?.fight) return null;
  const { order, now, past, delayed } = sharedTurns(state, character.party);
  const isLive = followsGm(state, view);
  const own = party.fight.order.find(({ id }) => id === log)?.value ?? null;

  return (
    <Panel title="Turn order">
      <ol aria-label="Turn order" className="flex flex-col gap-1.5 empty:hidden">
        {order
          .filter(({ id, isOut }) => kindOf(id) === 'sheet' || !isOut)
          .map((place) => (
            <Row
              key={place.id}
              {...{ place, party }}
              isNow={isLive && place === now}
              isPast={isLive && past.includes(place)}
              isDelayed={isLive && delayed.includes(place)}
            />
          ))}
      </ol>
      {mayChange(tableNow(), character) &&
        (own === null ? (
          <OwnInitiative view={view} />
        ) : (
          <Details key={own} title={`Your initiative is ${plain(own)}. Change it`}>
            <OwnInitiative view={view} />
          </Details>
        ))}
    </Panel>
  );
}

interface RowProps {
  place: Place;
  party: Party;
  isNow: boolean;
  isPast: boolean;
  isDelayed: boolean;
}

function Row({
  place: { id, name, initiative },
  party,
  isNow,
  isPast,
  isDelayed,
}: RowProps): ReactNode {
  const member = kindOf(id) === 'sheet' ? characterView(tableNow(), id) : undefined;
  const about = member
    ? member.status.conditions.map(({ label }) => label)
    : [party.shownFoes.find((foes) => foes.id === id)?.weapons];
  return (
    <li
      aria-current={isNow ? 'true' : undefined}
      className={clsx(
        'flex min-h-13 items-center gap-3 rounded-xl border-2 bg-page px-3 py-1',
        isNow ? 'border-accent' : 'border-transparent',
      )}
    >
      <span className="w-6 shrink-0 font-display text-lg font-semibold text-soft">
        {initiative !== null && plain(initiative)}
      </span>{' '}
      <span className="min-w-0 grow leading-tight">
        <span className={clsx('block font-semibold', isPast && 'text-soft')}>{name}</span>{' '}
        <span className="text-sm text-soft">
          {[isNow && 'Now', isPast && 'Acted', isDelayed && 'Delayed', ...about]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </span>{' '}
      {member && <Headline view={member} className="text-lg" />}
    </li>
  );
}

function OwnInitiative({ view: { log, system } }: { view: CharacterView }): ReactNode {
  const [typed, setTyped] = useState<number>();
  const { base, hint } = system.initiative;
  const enter = (number: number | null): Promise<unknown> =>
    startBatch(ownInitiativeBatch(log, number), 'app');
  return (
    <Form onSubmit={() => enter(typed ?? null)}>
      <NumberInput
        beside
        label="Your initiative"
        min={initiativeField.min}
        max={initiativeField.max}
        value={typed}
        onChange={setTyped}
      />
      <Hint>{hint}.</Hint>
      <ButtonRow>
        <Button once type="submit">
          Use my number
        </Button>
        {base !== 'typed' && (
          <Button once look="primary" onClick={() => enter(null)}>
            Roll initiative
          </Button>
        )}
      </ButtonRow>
    </Form>
  );
}
