/** Input that was turned away before anything was stored. The message is written for the user. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

export function damaged(detail?: string): Refusal {
  const cause = detail ? ` (${detail})` : '';
  return new Refusal(`This is damaged${cause}. Nothing was changed.`);
}

export function tooLarge(limit: string): Refusal {
  return new Refusal(`This is over the limit of ${limit}. Nothing was changed.`);
}

export function fromNewerVersion(): Refusal {
  return new Refusal(
    'This code comes from a newer Fleshwound that this one cannot read. Update this device, then try again.',
  );
}

export function fromOlderVersion(): Refusal {
  return new Refusal(
    'That device has an older Fleshwound, and must update by opening it while online. It keeps its changes until then, so nothing is lost.',
  );
}

/** Anything but a refusal comes from storage, which takes all of a packet or none. */
export function describeFailure(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return 'This device could not save the changes. The other one still has them, so nothing is lost: free some space and try again.';
}
