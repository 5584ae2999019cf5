/**
 * Dexie's default build is for the browsers of 2015, and is larger. The package exports its modern
 * build too, but gives it no types.
 */
declare module 'dexie/dist/modern/dexie.mjs' {
  export * from 'dexie';
}
