import { interpolateLab, least, piecewise, rollup } from 'd3';
import type { Theme } from './theme.ts';

/** Okabe and Ito's colours, then Tol's: told apart with any colour vision, on light and dark paper. */
const categorical = [
  '#0072b2',
  '#e69f00',
  '#009e73',
  '#d55e00',
  '#cc79a7',
  '#56b4e9',
  '#999933',
  '#aa4499',
  '#44aa99',
  '#cc6677',
  '#7766cc',
  '#8c6d46',
];

/** Darker and paler ones, for a figure with more levels than that. */
const reserve = [
  '#882255',
  '#f0e442',
  '#117733',
  '#ffaabb',
  '#004466',
  '#aaee99',
  '#663300',
  '#bbccff',
  '#ee3377',
  '#66ddee',
  '#553399',
  '#ffcc99',
];
const everyColour = [...categorical, ...reserve];

export const neutralColour = '#9aa1ad';
const neutralNames = /^(rest|the rest|others?|none|all zero|unknown|unclassified|unassigned|rarer labels|missing)$/i;

/** Gives each group one colour, which it keeps in every figure. */
export class Palette {
  readonly #assigned: Map<string, string>;

  /** It adds to the given colours as it meets new groups. */
  constructor(assigned = new Map<string, string>()) {
    this.#assigned = assigned;
  }

  /**
   * Colours for all the levels of one figure: distinct, as far as the palette goes. A new level gets the colour that
   * fewest others have, so that levels met apart seldom clash later. Where two do, the first keeps its colour.
   */
  of(names: Iterable<string>): (name: string) => string {
    const together = [...new Set(names)].filter((name) => !neutralNames.test(name));
    const allowed = Math.ceil(together.length / everyColour.length);
    const usesHere = new Map<string, number>();
    const usesEver = rollup(this.#assigned.values(), ({ length }) => length, String);
    const here = (colour: string) => usesHere.get(colour) ?? 0;
    const ever = (colour: string) => usesEver.get(colour) ?? 0;
    const inReserve = (colour: string) => Number(reserve.includes(colour));
    const colours = new Map<string, string>();
    const give = (name: string, colour: string) => {
      colours.set(name, colour);
      usesHere.set(colour, here(colour) + 1);
      if (!this.#assigned.has(name)) this.#assigned.set(name, colour);
    };
    for (const name of together) {
      const known = this.#assigned.get(name);
      if (known && here(known) < allowed) give(name, known);
    }
    const byUse = (a: string, b: string) => here(a) - here(b) || inReserve(a) - inReserve(b) || ever(a) - ever(b);
    for (const name of together.filter((each) => !colours.has(each))) give(name, least(everyColour, byUse) as string);
    return (name) => colours.get(name) ?? neutralColour;
  }
}

/** Mixing a colour is slow, and a figure asks for the same few many times. */
function scaleThrough(stops: string[]): (t: number) => string {
  const mix = piecewise(interpolateLab, stops);
  const known = new Map<number, string>();
  return (t) => known.get(t) ?? (known.set(t, mix(t)).get(t) as string);
}

/** Blue through the paper's own lightness to red, over 0 to 1. */
export const diverging = ({ dark }: Theme) =>
  scaleThrough(
    dark
      ? ['#8fd0ff', '#2f6fb5', '#1d212b', '#b8452f', '#ffb38a']
      : ['#1c4f96', '#6ba7d4', '#f7f7f7', '#e8866a', '#a50f2b'],
  );

/** From the paper's own lightness to a strong colour, over 0 to 1. */
export const sequential = ({ dark }: Theme) =>
  scaleThrough(dark ? ['#1d212b', '#4a55b8', '#d5ddff'] : ['#f5f6fb', '#7f8fe0', '#22277a']);
