// The penalty axis of a lasso path. Knots crowd towards mu = 0 on a plain scale, so it goes by their rank instead.
import { scaleLinear } from 'd3';

/** So few can be told apart on a plain scale. */
const fewKnots = 4;
/** Beyond this many the knots draw together, to leave room for the first entries. */
const evenKnots = 10;

/** From mu to its share of the way from the axis's right end, where mu is 0, to the first knot; and back. */
export function penaltyAxis(knots: readonly number[]) {
  const highest = knots[0] || 1;
  if (knots.length <= fewKnots) return scaleLinear([highest, 0], [1, 0]).clamp(true);
  const stretch = (rank: number) => Math.log1p(rank / evenKnots);
  return scaleLinear(
    knots,
    knots.map((_, rank) => 1 - stretch(rank) / stretch(knots.length - 1)),
  ).clamp(true);
}
