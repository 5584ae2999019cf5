/** Whether the user has told the browser to keep this site off the local network. */
export async function isLocalNetworkDenied(): Promise<boolean> {
  // Chromium has had two names for it. A browser throws at a name that it does not know.
  const answers = await Promise.allSettled(
    ['local-network', 'local-network-access'].map(async (name) =>
      navigator.permissions.query({ name: name as PermissionName }),
    ),
  );
  return answers.find((answer) => answer.status === 'fulfilled')?.value.state === 'denied';
}
