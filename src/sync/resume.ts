export async function resumeSharing(): Promise<void> {}
