import { useStore } from '../../src/store/state';
import type { Device } from '../support/table';

/** Puts a device's table where the screens' own functions read it, with nothing remembered. */
export function show({ table }: Device, settings = {}) {
  useStore.setState({ ...(table as any), settings });
}
