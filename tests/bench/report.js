// Turns measurements into the Markdown tables of docs/speed.md.
import { cpus } from 'node:os';

const digits = (value) => Number(value.toPrecision(value < 100 ? 2 : 3));
export const inSeconds = (time) => (time === undefined ? '' : `${digits(time)} s`);
const megabytes = (run) => (run?.bytes ? `${Math.round(run.bytes / 1e6)} MB` : '');

export const table = (header, rows) =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** What falls short of its goal is bold. */
export const marked = (text, isMet) => (isMet ? text : `**${text}**`);

function peerRows({ title, runs: { node, chromium }, peers }) {
  return peers.map(({ name, target, run, agrees }) => {
    const ratio = (time, goal = 0) =>
      time ? marked(`${digits(run.seconds / time)}x`, run.seconds / time >= goal) : '';
    return [
      title,
      agrees ? name : `${name}: **the answers differ**`,
      inSeconds(run.seconds),
      target ? `${target}x` : '',
      ratio(chromium?.first, target),
      ratio(node.first, target),
      ratio(node.seconds),
    ];
  });
}

function timeRow({ title, job: { inPage, limits = {} }, runs }) {
  // Node only drives a job in the page: the work is Chromium's.
  const { node, chromium, nodeSingle } = inPage ? { chromium: runs.node } : runs;
  const first = (run) => (run ? marked(inSeconds(run.first), !(run.first > limits.seconds)) : '');
  const largest = chromium ?? node;
  return [
    title,
    [limits.seconds && `${limits.seconds} s`, limits.megabytes && `${limits.megabytes} MB`].filter(Boolean).join(', '),
    first(chromium),
    first(node),
    node?.runs > 1 ? inSeconds(node.seconds) : '',
    inSeconds(nodeSingle?.first),
    marked(megabytes(largest), !(largest.bytes / 1e6 > limits.megabytes)),
  ];
}

const browserRow = ({ title, runs }) => [
  title,
  ...[runs.chromium, runs.firefox, runs.webkit].map((run) => inSeconds(run?.first)),
];

const remarkOf = ({ title, job, runs }) => `- ${title}: ${job.remark(runs.node.answer, runs)}.`;

const hosts = { node: 'Node', chromium: 'Chromium', firefox: 'Firefox', webkit: 'WebKit' };

const ownTables = ({ title, job, runs }) =>
  Object.entries(runs).map(([host, { answer }]) => {
    const [header, rows] = job.table(answer);
    const cellsOf = ([name, ...times]) => [name, ...times.map(inSeconds)];
    return `${title}, in ${hosts[host]}:\n\n${table(header, rows.map(cellsOf))}`;
  });

export function markdownOf(outcomes, threads) {
  const tables = [
    [['Job', 'Peer', 'Its time', 'Goal', 'Page', 'Process', 'Warm'], outcomes.flatMap(peerRows)],
    [
      ['Job', 'Goal', 'Page', 'Process', 'Warm', 'One thread', 'Memory'],
      outcomes.filter(({ job }) => !job.table).map(timeRow),
    ],
    [
      ['Job', 'Chromium', 'Firefox', 'WebKit'],
      outcomes.filter(({ job, runs }) => runs.firefox && !job.table).map(browserRow),
    ],
  ];
  return [
    `${cpus()[0]?.model.trim()}, ${threads} threads, Node ${process.versions.node}.`,
    ...tables.filter(([, rows]) => rows.length > 0).map(([header, rows]) => table(header, rows)),
    outcomes
      .filter(({ job }) => job.remark)
      .map(remarkOf)
      .join('\n'),
    ...outcomes.filter(({ job }) => job.table).flatMap(ownTables),
  ].join('\n\n');
}
