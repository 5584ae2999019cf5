import { useEffect, useState, type ReactNode } from 'react';
import { counted } from '../../engine/words';
import type { ReadBackup } from '../../files/backup';
import { isCharacterLog, kindOf, type LogId } from '../../log/ids';
import {
  compare,
  planOf,
  restore,
  type Found,
  type Plan,
} from '../../store/commands/backup/restore';
import { tableNow, useStore } from '../../store/state';
import { partyRecord } from '../../table/views';
import { Button, ButtonRow } from '../../ui/Button';
import { Form } from '../../ui/form/Form';
import { Switch } from '../../ui/form/inputs';
import { Hint, Problem } from '../../ui/Page';
import { notify } from '../../ui/Toast';
import { paths } from '../../widgets/paths';
import { Preview, type PreviewEvents } from './Preview';
import { Progress } from '../../ui/Progress';
import { timeInWords } from '../../widgets/backup/words';

interface RestoreProps extends PreviewEvents {
  backup: ReadBackup;
}

export function RestorePreview({ source, ...props }: RestoreProps & { source: string }): ReactNode {
  const { backup } = props;
  const [found, setFound] = useState<Found[] | 'failed'>();
  const [share, setShare] = useState(0);
  useEffect(() => {
    compare(backup, setShare).then(setFound, () => setFound('failed'));
  }, [backup]);

  return (
    <Preview title={backup.kind === 'backup' ? 'A backup' : 'A copy for players'}>
      <Hint>
        {source} · made {timeInWords(backup.madeAt)}
      </Hint>
      {found === undefined && <Progress label="Comparing it with this device" share={share} />}
      {found === 'failed' && (
        <Problem>This device’s storage is not answering, so nothing can be restored yet.</Problem>
      )}
      {Array.isArray(found) && <Choices {...props} found={found} />}
    </Preview>
  );
}

/** A player who opens the GM's backup does not mean to become the GM. */
function isPlayerIn({ log }: Found): boolean {
  const { device } = useStore.getState();
  return partyRecord(tableNow(), log)?.devices.some(({ id }) => id === device) ?? false;
}

function Choices({ backup, found, onClose, onDone }: RestoreProps & { found: Found[] }): ReactNode {
  const [takeOver, setTakeOver] = useState(
    () => !planOf(backup, found, true).takeable.some(isPlayerIn),
  );
  const [leaveDeleted, setLeaveDeleted] = useState<LogId[]>([]);
  const [share, setShare] = useState<number>();
  const [hasFailed, setFailed] = useState(false);
  const plan = planOf(backup, found, takeOver);
  const isNews = found.some(newEventsIn) || plan.revivable.length > 0 || plan.takeable.length > 0;

  async function confirm(): Promise<void> {
    setFailed(false);
    setShare(0);
    try {
      await restore(backup, { takeOver, leaveDeleted }, setShare);
      notify('Restored');
      onClose();
      onDone(placeAfter(found, plan));
    } catch {
      setFailed(true);
      setShare(undefined);
    }
  }

  function setRevived(logs: LogId[], isRevived: boolean): void {
    const others = leaveDeleted.filter((log) => !logs.includes(log));
    setLeaveDeleted(isRevived ? others : [...others, ...logs]);
  }

  return (
    <Form onSubmit={confirm}>
      <Contents found={found} />
      {backup.unreadable > 0 && (
        <Problem>
          This file is damaged: {counted(backup.unreadable, 'event')} cannot be read, so a sheet may
          come out wrong. Use another backup if you have one.
        </Problem>
      )}
      {revivals(plan).map(({ name, logs }) => (
        <Switch
          key={logs[0]}
          label={`Bring back ${name}`}
          value={!logs.some((log) => leaveDeleted.includes(log))}
          onChange={(isOn) => setRevived(logs, isOn)}
        />
      ))}
      {plan.takeable.length > 0 && (
        <Switch
          label={roleInWords(plan)}
          hint="It takes over from the device that made the backup."
          value={takeOver}
          onChange={setTakeOver}
        />
      )}
      <Hint>
        {isNews
          ? 'Restoring adds to what is here. Nothing that you have done since is lost.'
          : 'This device already has all of it.'}
      </Hint>
      {hasFailed && (
        <Problem>
          This device could not store it, and nothing was changed. Free some space, then try again.
        </Problem>
      )}
      {share === undefined ? (
        <ButtonRow className="*:min-h-13">
          <Button onClick={onClose}>{isNews ? 'Cancel' : 'Close'}</Button>
          {isNews && (
            <Button once type="submit" look="primary">
              {backup.unreadable > 0 ? 'Restore the rest' : 'Restore'}
            </Button>
          )}
        </ButtonRow>
      ) : (
        <Progress label="Restoring" share={share} />
      )}
    </Form>
  );
}

function nameOf({ saved, merged }: Found): string {
  return (saved.name || merged.name || 'Unnamed') as string;
}

function ofKind(kind: string, found: Found[]): Found[] {
  return found.filter(({ log }) => kindOf(log) === kind);
}

function newEventsIn({ fresh, mends }: Found): number {
  return fresh.length + mends.length;
}

function stateOf(each: Found): string {
  if (!each.merged.present) return each.saved.present ? 'Deleted since' : 'Deleted';
  if (each.isNew) return 'New here';
  return newEventsIn(each) > 0 ? counted(newEventsIn(each), 'new event') : 'Already here';
}

function Contents({ found }: { found: Found[] }): ReactNode {
  const foes = ofKind('foe', found).filter(({ saved }) => saved.present);
  const secrets = found.filter(({ log }) => kindOf(log) === 'gm' || kindOf(log) === 'foe');
  return (
    <ul className="flex flex-col gap-1">
      {[...ofKind('party', found), ...ofKind('sheet', found)].map((each) => (
        <li key={each.log} className="flex flex-wrap justify-between gap-x-3">
          <span className="min-w-0 font-semibold">
            {nameOf(each)}
            {!isCharacterLog(each.log) && ' (party)'}
          </span>{' '}
          <span className="text-soft">{stateOf(each)}</span>
        </li>
      ))}
      {secrets.length > 0 && <li>The GM’s notes and {counted(foes.length, 'foe')}</li>}
    </ul>
  );
}

/** Foes come and go by the dozen, so they share one switch. */
function revivals({ revivable }: Plan): { name: string; logs: LogId[] }[] {
  const foes = ofKind('foe', revivable).map(({ log }) => log);
  const named = revivable
    .filter(({ log }) => kindOf(log) !== 'foe')
    .map((each) => ({ name: nameOf(each), logs: [each.log] }));
  return foes.length > 0 ? [...named, { name: counted(foes.length, 'foe'), logs: foes }] : named;
}

function roleInWords({ takeable }: Plan): string {
  const names = (kind: string): string => ofKind(kind, takeable).map(nameOf).join(', ');
  const roles = [
    names('party') && `runs ${names('party')}`,
    names('sheet') && `plays ${names('sheet')}`,
  ];
  return `This device ${roles.filter(Boolean).join(' and ')}`;
}

/** Someone who has been given a party, and has nobody in it, has a character to claim. */
function placeAfter(found: Found[], { mine }: Plan): string {
  const [party] = ofKind('party', found);
  return party && mine.length === 0 ? paths.connect(party.log) : paths.home;
}
