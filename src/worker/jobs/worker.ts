/** The worker's script. */
import { expose } from 'comlink';
import '../../device/array-methods.js';
import { Desk } from '../desk';

// Loaded apart, so that no job's module runs before the array methods are there.
expose(new Desk(import('./index').then(({ jobs }) => jobs)));
