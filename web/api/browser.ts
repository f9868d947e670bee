// The package's entry point for browsers.
export * from '../engine/browser.ts';
export * from './recipes.ts';
