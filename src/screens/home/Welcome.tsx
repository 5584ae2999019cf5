import type { ReactNode } from 'react';
import type { LogId } from '../../log/ids';
import { createSample } from '../../store/commands/characters';
import { DEFAULT_SYSTEM } from '../../systems/registry';
import { Body } from '../../widgets/status/Body';
import { Button, ButtonRow, LinkButton } from '../../ui/Button';
import { go } from '../../ui/navigation';
import { Hint, Panel } from '../../ui/Page';
import { paths } from '../../widgets/paths';

async function createSampleParty(systemId: string): Promise<LogId | undefined> {
  return (await import('../../store/commands/board/sample-party')).createSampleParty(systemId);
}

interface WelcomeProps {
  /** A sample is being made, which takes several saves. */
  isBusy: boolean;
  onBusy: (isBusy: boolean) => void;
}

/** The first screen of a device that holds nothing yet. */
export function Welcome({ isBusy, onBusy }: WelcomeProps): ReactNode {
  async function trySample(
    create: (systemId: string) => Promise<LogId | undefined>,
  ): Promise<void> {
    if (isBusy) return;
    onBusy(true);
    const log = await create(DEFAULT_SYSTEM).catch(() => undefined);
    if (log) go(paths.of(log));
    else onBusy(false);
  }

  return (
    <>
      <div className="flex items-center gap-5">
        <Body
          regions={[
            {
              id: '',
              parts: ['torso'],
              injury: { mark: '', label: '', severity: 4 },
            },
          ]}
          className="h-[168px] shrink-0"
        />
        <div className="flex min-w-0 flex-col gap-2">
          <p className="font-display text-2xl leading-tight font-semibold">
            Detailed injury rules, faster than paper.
          </p>
          <Hint>
            Tap where you were hit. The app does the rules and shows its working. No network, and no
            account.
          </Hint>
        </div>
      </div>
      <div className="columns-min-72 gap-4">
        <Panel title="I am playing">
          <Button once look="primary" className="min-h-13" onClick={() => trySample(createSample)}>
            Try a sample character
          </Button>
          <ButtonRow>
            <LinkButton to={paths.newCharacter}>New character</LinkButton>
            <LinkButton to={paths.connect()}>Join a party</LinkButton>
          </ButtonRow>
        </Panel>
        <Panel title="I am the GM">
          <Button once className="min-h-13" onClick={() => trySample(createSampleParty)}>
            Try a sample party
          </Button>
          <LinkButton to={paths.newParty}>New party</LinkButton>
        </Panel>
      </div>
    </>
  );
}
