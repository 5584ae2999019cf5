import encodeQR from 'qr';

/** What the command prints once it is listening. */
export function greeting(local: string, network: string[], data: string): string {
  const lines = [`Fleshwound is running at ${local}`, `Parties are kept in ${data}`, ''];
  const [likeliest, ...others] = network;
  if (likeliest) {
    lines.push(
      `On the GM's device, scan this code or open ${likeliest}`,
      ...others.map((url) => `  or, on another network, ${url}`),
      '',
      encodeQR(likeliest, 'term'),
    );
  } else {
    lines.push('Only this computer can reach it. For phones, join a network and use --host.');
  }
  return [...lines, 'Press Ctrl+C to stop.'].join('\n');
}
