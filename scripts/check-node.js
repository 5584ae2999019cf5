// On any other Node, the build dies with "Cannot find native binding". package.json has the same range.
const [major, minor] = process.versions.node.split('.').map(Number);

if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(
    `Fleshwound cannot be built with Node ${process.versions.node}. It needs Node 22.12 or later, ` +
      'or Node 20 from 20.19. Install one from https://nodejs.org, and run this again.',
  );
  process.exit(1);
}
