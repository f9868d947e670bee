// Ways for a job to compare its answer with a peer's.

/** Equal in shape, with each number within a tolerance that is relative above 1 and absolute below. */
export function close(ours, theirs, tolerance = 1e-5) {
  const [a, b] = [[ours].flat(Infinity), [theirs].flat(Infinity)];
  const near = (x, y) => x === y || Math.abs(x - y) <= tolerance * Math.max(1, Math.abs(y));
  return a.length > 0 && a.length === b.length && a.every((value, index) => near(value, b[index]));
}

export function jaccard(a, b) {
  const members = new Set(a);
  const shared = b.filter((item) => members.has(item)).length;
  return shared / (a.length + b.length - shared);
}

/** Whether two labellings cut the items into the same clusters. */
export function samePartition(a, b) {
  const pairs = new Set(a.map((label, index) => `${label} ${b[index]}`));
  return a.length === b.length && pairs.size === new Set(a).size && pairs.size === new Set(b).size;
}

/** Pearson's. */
export function correlation(a, b) {
  const centred = (values) => {
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return values.map((value) => value - mean);
  };
  const [x, y] = [centred(a), centred(b)];
  return x.reduce((sum, value, index) => sum + value * y[index], 0) / (Math.hypot(...x) * Math.hypot(...y));
}

/** Of two labellings, from the table of how many items each pair of their classes shares. */
export function adjustedRandIndex(overlaps) {
  const sum = (counts) => counts.reduce((total, count) => total + count, 0);
  const pairs = (counts) => sum(counts.map((count) => (count * (count - 1)) / 2));
  const rows = pairs(overlaps.map(sum));
  const columns = pairs(overlaps[0].map((_, column) => sum(overlaps.map((row) => row[column]))));
  const expected = (rows * columns) / pairs([sum(overlaps.flat())]);
  return (pairs(overlaps.flat()) - expected) / ((rows + columns) / 2 - expected);
}
