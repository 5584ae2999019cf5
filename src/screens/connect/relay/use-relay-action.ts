import { useState } from 'react';
import { Refusal } from '../../../input/refusal';
import type * as Client from '../../../sync/relay';

export interface RelayAction {
  /** Loads the relay's client, which nothing does before it is used. Says whether the job was done. */
  run: (task: (client: typeof Client) => Promise<void>) => Promise<boolean>;
  isBusy: boolean;
  problem?: string;
}

export function useRelayAction(): RelayAction {
  const [state, setState] = useState<Omit<RelayAction, 'run'>>({ isBusy: false });

  const run: RelayAction['run'] = async (task) => {
    setState({ isBusy: true });
    try {
      await task(await import('../../../sync/relay'));
      setState({ isBusy: false });
      return true;
    } catch (error) {
      const problem =
        error instanceof Refusal
          ? error.message
          : 'A part of the app could not be loaded. Check the network, then reload.';
      setState({ isBusy: false, problem });
      return false;
    }
  };
  return { ...state, run };
}
