// Serves the built app on the loopback of whichever namespace runs this, until its input is closed.
import { serveSite } from '../../support/site';

const site = await serveSite();
console.log(site.url);
process.stdin.on('end', () => void site.stop()).resume();
