// npm run bench -- [JOB...] [--quick] [--node] [--browsers] [--slow] [--threads N]. tests/bench/README.md says how to add a job.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { hasWebKit, installBrowsers } from '../../scripts/browsers.ts';
import { digestOf, fail } from '../../scripts/environments.mjs';
import { inBrowser } from './browsers.js';
import { folder, make } from './inputs.js';
import { markdownOf } from './report.js';
import { inNode, inPeer, provide } from './runners.js';

const flag = { type: 'boolean' };
const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { quick: flag, node: flag, browsers: flag, slow: flag, threads: { type: 'string', default: '2' } },
});
const threads = Number(flags.threads);

/** A slow peer is timed once on a machine, and again only with --slow; --quick treats every peer so. */
function timePeer(peer, paths) {
  const identity = JSON.stringify([
    digestOf(join(import.meta.dirname, 'peers', peer.script)),
    peer.settings,
    paths,
    threads,
  ]);
  const kept = join(folder, `peer-${createHash('sha256').update(identity).digest('hex').slice(0, 16)}.json`);
  if (!existsSync(kept) || (peer.slow ? flags.slow : !flags.quick)) {
    writeFileSync(kept, JSON.stringify(inPeer(peer, paths, threads)));
  }
  return JSON.parse(readFileSync(kept, 'utf8'));
}

/** A short first call varies, so it is the median of three, each in a new process. */
function timeInNode(request) {
  const run = inNode(request);
  if (run.first > 1) return run;
  const firsts = [run.first];
  while (firsts.length < 3) firsts.push(inNode({ ...request, firstOnly: true }).first);
  return { ...run, first: firsts.sort((a, b) => a - b)[1] };
}

async function timeExprism(name, job, paths) {
  const request = { name, paths, threads };
  const runs = job.browserOnly ? {} : { node: timeInNode(request) };
  if (flags.quick) return runs;
  if (!job.threadedOnly) runs.nodeSingle = inNode({ ...request, threads: 1, firstOnly: true });
  if (flags.node || job.nodeOnly || job.inPage) return runs;
  runs.chromium = await inBrowser('chromium', request);
  if (flags.browsers) runs.firefox = await inBrowser('firefox', request);
  if (flags.browsers && hasWebKit()) runs.webkit = await inBrowser('webkit', request);
  return runs;
}

async function runJob(name) {
  const { default: job } = await import(`./jobs/${name}.js`);
  const paths = {};
  for (const [role, path] of Object.entries((await job.files?.(make)) ?? {})) paths[role] = await path;
  const runs = await timeExprism(name, job, paths);
  const answers = Object.values(runs).map(({ answer }) => answer);
  if (new Set(answers.map((answer) => JSON.stringify(answer))).size > 1 && !job.remark && !job.table) {
    throw new Error('The answer depends on the threads or on the host.');
  }
  if (job.check && !answers.every(job.check)) throw new Error(`Wrong answer: ${JSON.stringify(answers[0])}`);

  const peers = [];
  for (const peer of job.peers ?? []) {
    const packages = [peer.needs ?? [], peer.debian ? ['r-cran-data.table', 'r-cran-jsonlite'] : []].flat();
    if (!provide(packages)) {
      console.error(`  ${peer.name} is left out: it needs Debian's ${packages.join(', ')}.`);
    } else if (!flags.quick || !peer.slow) {
      const run = timePeer(peer, paths);
      peers.push({ ...peer, run, agrees: (peer.agrees ?? job.agrees)(answers[0], run.answer) });
    }
  }
  const title = typeof job.title === 'function' ? job.title(Boolean(process.env.EXPRISM_DATA)) : job.title;
  return { job, title, runs, peers };
}

const all = readdirSync(join(import.meta.dirname, 'jobs')).map((file) => basename(file, '.js'));
const matching = (prefix) => all.filter((name) => (all.includes(prefix) ? name === prefix : name.startsWith(prefix)));
for (const prefix of wanted)
  if (matching(prefix).length === 0) fail(`There is no job ${prefix}. There are: ${all.join(', ')}.`);

if (!flags.quick && !flags.node) installBrowsers();
const outcomes = [];
for (const name of wanted.length > 0 ? new Set(wanted.flatMap(matching)) : all) {
  console.error(name);
  try {
    outcomes.push(await runJob(name));
  } catch (error) {
    console.error(`  failed: ${error.message}`);
    process.exitCode = 1;
  }
}
if (outcomes.some(({ peers }) => peers.some(({ agrees }) => !agrees))) process.exitCode = 1;
console.log(markdownOf(outcomes, threads));
