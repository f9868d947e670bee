import type { Dendrogram } from '../engine/generated/commands.ts';

/** Where each node of a dendrogram lies along its axis. The last node is the root. */
export interface Branches {
  tree: Dendrogram;
  /** The leaves under each node run from `from` up to but not including `to`. */
  from: Int32Array;
  to: Int32Array;
  centre: Float64Array;
  height: Float64Array;
}

export function childrenOf({ tree }: Branches, node: number): number[] {
  const merge = node - tree.order.length;
  return merge < 0 ? [] : [tree.left[merge] ?? 0, tree.right[merge] ?? 0];
}

export function branchesOf(tree: Dendrogram, firstLeaf: number): Branches {
  const leaves = tree.order.length;
  const nodes = 2 * leaves - 1;
  const [from, to] = [new Int32Array(nodes), new Int32Array(nodes)];
  const [centre, height] = [new Float64Array(nodes), new Float64Array(nodes)];
  const branches = { tree, from, to, centre, height };
  tree.order.forEach((leaf, position) => {
    from[leaf] = firstLeaf + position;
    to[leaf] = firstLeaf + position + 1;
    centre[leaf] = firstLeaf + position + 0.5;
  });
  height.set(tree.heights, leaves);
  for (let node = leaves; node < nodes; node++) {
    const [left = 0, right = 0] = childrenOf(branches, node);
    from[node] = from[left] ?? 0;
    to[node] = to[right] ?? 0;
    centre[node] = ((centre[left] ?? 0) + (centre[right] ?? 0)) / 2;
  }
  return branches;
}

/** The leaves of the lowest branch that holds a leaf and reaches a height. */
export function branchAt(branches: Branches, leaf: number, height: number): { from: number; to: number } {
  let node = branches.height.length - 1;
  for (;;) {
    const child = childrenOf(branches, node).find((each) => leaf < (branches.to[each] ?? 0));
    if (child === undefined || (branches.height[child] ?? 0) < height) break;
    node = child;
  }
  return { from: branches.from[node] ?? 0, to: branches.to[node] ?? 0 };
}

/** An SVG path. `point` takes a position along the leaves (0, 1, ...) and a height from 0 to 1, and gives x and y. */
export function dendrogramPath(tree: Dendrogram, point: (along: number, height: number) => [number, number]): string {
  const branches = branchesOf(tree, 0);
  const tallest = tree.heights.at(-1) || 1;
  const at = (node: number, level: number) =>
    point((branches.centre[node] ?? 0) - 0.5, (branches.height[level] ?? 0) / tallest);
  const merges = tree.heights.map((_, merge) => {
    const node = tree.order.length + merge;
    const [left = 0, right = 0] = childrenOf(branches, node);
    return `M${[at(left, left), at(left, node), at(right, node), at(right, right)].join('L')}`;
  });
  return merges.join('');
}
