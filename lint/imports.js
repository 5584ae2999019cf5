// An oxlint plugin that keeps the direction of imports in src/. docs/architecture.md gives the reasons.
import { posix, sep } from 'node:path';

/** A layer may import those before it. A folder that is not listed belongs to its parent's layer. */
const LAYERS = [
  'engine',
  'systems',
  'log',
  'table',
  'input',
  'files',
  'device',
  'worker',
  'store',
  'store/storage',
  'store/queries',
  'store/commands',
  'sync',
  'worker/jobs',
  'ui',
  'widgets',
  'screens',
  'app',
  'main',
  'server',
];

const PURE = ['engine', 'systems', 'log', 'table', 'input', 'files'];
const IMPURE_PACKAGES = /^(react|dexie|zustand|wouter|lucide|nanoid|node:)/;
const COMPONENTS = ['widgets', 'screens'];

/** What runs the rules or builds an entry, by the module that exports it. */
const FOR_COMMANDS = {
  'engine/play-action': ['playAction', 'playUnattended'],
  'log/content': ['contentOfResult', 'creation', 'effectsByHand'],
  'store/command': ['commandOf'],
  'table/requests': ['entryOf'],
  'table/play-batch': ['playBatch'],
};

const isIn = (path, ...folders) => folders.some((folder) => `${path}/`.startsWith(`${folder}/`));
const layerOf = (path) => LAYERS.findLast((layer) => isIn(path, layer));
/** The screen or the system that a path belongs to, such as `screens/board`. */
const featureOf = (path) => path.split('/').slice(0, 2).join('/');
const isInOneSystem = (path) => /^systems\/[^/]+\//.test(path);

function faultOfPackage(from, name) {
  if (isInOneSystem(from) && name !== 'valibot') {
    return 'A system imports only the engine, systems/shared and its own folder.';
  }
  if (isIn(from, ...PURE) && IMPURE_PACKAGES.test(name)) {
    return `${layerOf(from)} is pure, and cannot use ${name}.`;
  }
  if (name.startsWith('dexie') && !isIn(from, 'store/storage', 'store/queries')) {
    return 'Only the store’s storage and queries use Dexie.';
  }
  if (name.startsWith('node:') && !isIn(from, 'server')) return 'Only the server runs in Node.';
}

function faultOfModule(from, to, names) {
  const [fromLayer, toLayer] = [layerOf(from), layerOf(to)];
  if (!fromLayer || !toLayer) return `Give ${fromLayer ? to : from} a layer in lint/imports.js.`;
  if (LAYERS.indexOf(toLayer) > LAYERS.indexOf(fromLayer)) {
    return `Imports point one way: ${fromLayer} is below ${toLayer}, and cannot import it.`;
  }
  if (isInOneSystem(from) && !isIn(to, 'engine', 'systems/shared', featureOf(from))) {
    return 'A system imports only the engine, systems/shared and its own folder.';
  }
  if (fromLayer === 'ui' && toLayer !== 'ui') return 'ui knows nothing of the game.';
  if (fromLayer === 'server' && !isIn(to, 'server', 'sync', 'input')) {
    return 'The server shares only the relay’s protocol with the app.';
  }
  if (fromLayer === 'worker/jobs' && isIn(to, 'store', 'worker/thread')) {
    return 'A job is given all that it needs. The worker has no store.';
  }
  if (toLayer === 'screens' && from !== 'app/Routes' && featureOf(from) !== featureOf(to)) {
    return 'Only the router imports a screen. Move what is shared to widgets.';
  }
  if (isIn(from, ...COMPONENTS) && toLayer === 'store/storage') {
    return 'Screens and widgets reach storage through commands and queries.';
  }
  const kept = FOR_COMMANDS[to] ?? [];
  if (
    isIn(from, ...COMPONENTS, 'app') &&
    kept.some((name) => names.includes(name) || names.includes('*'))
  ) {
    return 'Only the store runs the rules and builds entries. Call a command or read a selector.';
  }
}

/** The names that a statement takes from its module, with `*` for all of them. */
function namesTaken({ specifiers }) {
  if (!specifiers) return ['*'];
  return specifiers.map(({ type, imported, local }) =>
    type === 'ImportNamespaceSpecifier' ? '*' : (imported ?? local).name,
  );
}

const direction = {
  create(context) {
    const file = context.filename.replaceAll(sep, '/');
    const from = file.slice(file.lastIndexOf('/src/') + '/src/'.length).replace(/\.\w+$/, '');

    function check(node) {
      const source = node.source?.value;
      if (typeof source !== 'string') return;
      const to = posix.join(posix.dirname(from), source).replace(/\.\w+$/, '');
      const message = source.startsWith('.')
        ? faultOfModule(from, to, namesTaken(node))
        : faultOfPackage(from, source);
      if (message) context.report({ node: node.source, message });
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

export default { meta: { name: 'layers' }, rules: { direction } };
