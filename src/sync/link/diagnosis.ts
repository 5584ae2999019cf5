import { isLocalNetworkDenied } from '../../device/local-network';
import type { Address } from './endpoint';

/** Why two devices that swapped codes most likely cannot reach each other. */
export async function causeOfFailure(
  ours: readonly Address[],
  theirs: readonly Address[],
): Promise<string> {
  return (await isLocalNetworkDenied())
    ? 'This browser has been told to keep Fleshwound off the local network. Allow “Local network” in this site’s settings, then try again.'
    : diagnose(ours, theirs);
}

/** The likeliest cause that the two devices' addresses show. */
export function diagnose(ours: readonly Address[], theirs: readonly Address[]): string {
  if (ours.length === 0) {
    return 'This device is not on a network. Join the same Wi-Fi or hotspot as the other one. It needs no internet.';
  }
  if (theirs.length === 0) {
    return 'The other device is not on a network. Put both on the same Wi-Fi or hotspot. It needs no internet.';
  }
  if (ours.every(isHidden) && theirs.every(isHidden)) {
    return 'Both browsers are hiding their addresses, as they do until a page may use the camera. Allow the camera on either device, then try again.';
  }
  const [ourNetworks, theirNetworks] = [networksOf(ours), networksOf(theirs)];
  const areBothKnown = ourNetworks.length > 0 && theirNetworks.length > 0;
  if (areBothKnown && !ourNetworks.some((network) => theirNetworks.includes(network))) {
    return 'The two devices seem to be on different networks. Put both on the same Wi-Fi or hotspot, and turn off any VPN.';
  }
  return 'This Wi-Fi probably keeps its devices apart, as guest and café networks do. A phone’s hotspot usually works, even with no signal.';
}

function isHidden({ host }: Address): boolean {
  return host.endsWith('.local');
}

/** A browser does not tell the size of its network. Homes and hotspots share the first three numbers. */
function networksOf(addresses: readonly Address[]): string[] {
  return addresses.flatMap(({ host }) => /^\d+\.\d+\.\d+\./.exec(host) ?? []);
}
