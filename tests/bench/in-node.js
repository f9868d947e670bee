// A process of its own for each measurement, so that each starts with a cold module and an empty heap.
import { createEngine, openFile } from '../../dist/node/node.js';
import { measure } from './measure.js';

const { name, paths, threads, firstOnly } = JSON.parse(process.argv[2]);
const { default: job } = await import(`./jobs/${name}.js`);
const files = {};
for (const [role, path] of Object.entries(paths)) files[role] = Object.assign(await openFile(path), { path });

const engine = await createEngine({ threads });
console.log(JSON.stringify(await measure(job, engine, files, { firstOnly })));
engine.close();
