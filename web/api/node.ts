// The package's entry point for Node.
export * from '../engine/node.ts';
export * from './recipes.ts';
