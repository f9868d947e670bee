import { interpolateLab, piecewise } from 'd3';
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

export const neutralColour = '#9aa1ad';
const neutralNames = /^(rest|the rest|others?|none|all zero|unknown|unclassified|unassigned|rarer labels|missing)$/i;

/** Gives each group one colour, which it keeps in every figure. */
export class Palette {
  readonly #assigned: Map<string, string>;

  /** It adds to the given colours as it meets new groups. */
  constructor(assigned = new Map<string, string>()) {
    this.#assigned = assigned;
  }

  /** Colours for groups that appear together: distinct among them, as far as the palette goes. */
  of(names: Iterable<string>): (name: string) => string {
    const together = [...new Set(names)].filter((name) => !neutralNames.test(name));
    const uses = new Map(categorical.map((colour) => [colour, 0]));
    const allowed = Math.ceil(together.length / categorical.length);
    const colours = new Map<string, string>();
    const give = (name: string, colour: string) => {
      colours.set(name, colour);
      uses.set(colour, (uses.get(colour) ?? 0) + 1);
      if (!this.#assigned.has(name)) this.#assigned.set(name, colour);
    };
    for (const name of together) {
      const known = this.#assigned.get(name);
      if (known && (uses.get(known) ?? allowed) < allowed) give(name, known);
    }
    for (const name of together.filter((each) => !colours.has(each))) {
      give(name, [...uses].reduce((least, each) => (each[1] < least[1] ? each : least))[0]);
    }
    return (name) => colours.get(name) ?? neutralColour;
  }
}

/** Blue through the paper's own lightness to red, over 0 to 1. */
export const diverging = ({ dark }: Theme): ((t: number) => string) =>
  piecewise(
    interpolateLab,
    dark
      ? ['#8fd0ff', '#2f6fb5', '#1d212b', '#b8452f', '#ffb38a']
      : ['#1c4f96', '#6ba7d4', '#f7f7f7', '#e8866a', '#a50f2b'],
  );

/** From the paper's own lightness to a strong colour, over 0 to 1. */
export const sequential = ({ dark }: Theme): ((t: number) => string) =>
  piecewise(interpolateLab, dark ? ['#1d212b', '#4a55b8', '#d5ddff'] : ['#f5f6fb', '#7f8fe0', '#22277a']);
