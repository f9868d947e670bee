// What the build for Node gives fast-png in place of fflate, which takes several times as long over a heatmap.
export { deflateSync as zlibSync } from 'node:zlib';
export * from 'fflate';
