// Prints every kind of claim with its nominal and measured rates, as Markdown. Fails if one is significantly above.
// Usage: npm run claims -- [--runs N] [NAME...], where NAME begins the name of a file *.claim.js.
import { parseArgs } from 'node:util';
import { createEngine } from '../../web/engine/node.ts';
import { loadClaims, measure, nullKinds } from './support/measure.js';

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '200' } },
  allowPositionals: true,
});
const claims = (await loadClaims()).filter(
  ({ name }) => positionals.length === 0 || positionals.some((start) => name.startsWith(start)),
);
if (claims.length === 0) throw new Error(`No claim's name begins with ${positionals.join(' or ')}.`);

const print = (cells) => console.log(`| ${cells.join(' | ')} |`);
const percent = (share, digits = 1) => `${(100 * share).toFixed(digits)}%`;
const rateOf = (result) => (result ? percent(result.rate) + (result.exceeds ? ' **too high**' : '') : '');

const engine = await createEngine({ threads: 1 });
print(['Claim', 'Nominal', 'Shuffled real data', 'Noise beside planted structure', 'Planted structure found']);
print(['---', '---:', '---:', '---:', '---:']);
let seconds = 0;
for (const claim of claims) {
  const results = {};
  for (const kind of nullKinds.filter((kind) => claim[kind] && (kind === 'planted' || process.env.EXPRISM_DATA))) {
    results[kind] = await measure(engine, claim, kind, Number(values.runs));
    seconds += results[kind].seconds;
    if (results[kind].exceeds) process.exitCode = 1;
    console.error(`${claim.name}, ${kind}: ${results[kind].seconds.toFixed(1)} s`);
  }
  const found = results.planted?.found;
  const rates = nullKinds.map((kind) => rateOf(results[kind]));
  print([claim.claim, percent(claim.nominal, 0), ...rates, found === undefined ? '' : percent(found, 0)]);
}
engine.close();

console.log(`\nEach rate is over ${values.runs} runs; all took ${Math.round(seconds)} s of processor time.\n`);
print(['Claim', 'Shuffled real data', 'Noise beside planted structure']);
print(['---', '---', '---']);
for (const claim of claims) print([claim.claim, ...nullKinds.map((kind) => claim[kind]?.data ?? '')]);
if (!process.env.EXPRISM_DATA)
  console.log('\nSet EXPRISM_DATA to a folder of the public cohorts to shuffle those too.');
