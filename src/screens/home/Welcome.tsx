import type { ReactNode } from 'react';
import type { LogId } from '../../log/ids';
import { createSample } from '../../store/commands/new-character';
import { DEFAULT_SYSTEM } from '../../systems/registry';
import { Body, type DrawnRegion } from '../../widgets/status/Body';
import { Button, ButtonRow, LinkButton } from '../../ui/Button';
import { go } from '../../ui/navigation';
import { Panel } from '../../ui/Page';
import { paths } from '../../widgets/paths';

async function createSampleParty(systemId: string): Promise<LogId | undefined> {
  return (await import('../../store/commands/board/sample-party')).createSampleParty(systemId);
}

const VETERAN: DrawnRegion[] = [
  { id: 'torso', parts: ['torso'], injury: { mark: '', label: '', severity: 4 } },
  { id: 'leg', parts: ['rightLeg'], injury: { mark: '', label: '', severity: 2 } },
  { id: 'arm', parts: ['leftArm'], bionic: true },
];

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
    <div className="grid grid-cols-[minmax(0,2fr)_minmax(0,3fr)] items-center gap-4 md:grid-cols-2 md:gap-x-10">
      <div className="backdrop md:row-span-2">
        <Body
          of={{ regions: VETERAN }}
          className="mx-auto h-[210px] max-w-full md:h-[min(600px,72vh)]"
        />
      </div>
      <div className="flex min-w-0 flex-col gap-2 md:self-end">
        <p className="font-display text-[1.75rem] leading-[1.05] font-semibold md:text-6xl">
          Detailed injury rules, <span className="text-accent">faster than paper.</span>
        </p>
        <p className="text-sm text-soft md:text-lg">
          Tap where you were hit. The app does the rules and shows its working. It needs no network
          and no account.
        </p>
      </div>
      <div className="flex min-w-0 flex-col gap-4 max-md:col-span-2 md:self-start">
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
    </div>
  );
}
