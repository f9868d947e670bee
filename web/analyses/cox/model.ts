// What Cox and logistic models have in common, as it is told and shown.
import type { CoxResult, RatioEstimate, ResponseResult } from '../../engine/generated/commands.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import { type ForestRow, forestPlot, ratioText } from '../../plot/forest-plot.ts';
import { pColumn, pIs } from '../../plot/statistics-words.ts';
import type { Table } from '../../plot/table.ts';
import { counted, listed } from '../../plot/words.ts';
import { randomFigures, randomMethods, randomSentence } from '../survival/random-signatures.ts';

interface Term {
  variable: string;
  level: string | null;
  /** A level, "the rest", "per unit" or "per SD". */
  against: string;
  n: number;
  events: number;
  isInfinite: boolean;
  isTested: boolean;
  /** For each unit of a measurement. */
  ratio: RatioEstimate | null;
  sd: number | null;
  perSd: RatioEstimate | null;
  /** The one of the two that is quoted. */
  shown: RatioEstimate | null;
}

export const midSentence = (label: string) => label.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase());

export class Model {
  readonly #result: CoxResult | ResponseResult;
  readonly #measure: 'hazard' | 'odds';
  readonly #outcome: string;
  readonly #terms: Term[];

  /** `hasLead` says that a variable was named to be tested. */
  constructor(result: CoxResult | ResponseResult, hasLead: boolean) {
    this.#result = result;
    this.#measure = 'endpoint' in result ? 'hazard' : 'odds';
    this.#outcome = 'endpoint' in result ? midSentence(result.endpoint.label) : 'response';
    const { added } = result;
    this.#terms = result.variables.flatMap(({ name, reference, terms }) =>
      terms.map((term) => {
        const isTested = added.variables.includes(name);
        // A gene's unit means little; that of a covariate, such as a year of age, is its natural scale.
        const bySd = term.level === null && isTested && (hasLead || added.over.length > 0);
        const ratio = 'hazard' in term ? term.hazard : term.odds;
        const against = term.level === null ? (bySd ? 'per SD' : 'per unit') : (reference?.level ?? 'the rest');
        const isInfinite = term.estimability === 'infinite';
        return { ...term, variable: name, against, isInfinite, isTested, ratio, shown: bySd ? term.perSd : ratio };
      }),
    );
  }

  /** What the tested variables add, then their ratios, then whatever qualifies those. */
  summary(): string {
    const { interactions, random } = this.#result;
    const subgroups = interactions.map(
      ({ modifier, p }) =>
        `The effect ${p < 0.05 ? 'differs' : 'shows no clear difference'} by ${modifier} (interaction ${pIs(p)}).`,
    );
    return [this.#headline(), this.#ratios(), this.#separation(), ...subgroups, randomSentence(random)]
      .filter(Boolean)
      .join(' ');
  }

  methods(): string {
    const { added, interactions, random } = this.#result;
    return [
      added.over.length > 0 &&
        `The model was compared with one of ${listed(added.over, 20)} alone, on the same patients, by the likelihood-ratio test.`,
      added.shuffled && 'As events were few, its p-value came from shuffling the tested variables among the patients.',
      interactions.length > 0 &&
        'Interactions were tested by the likelihood ratio of product terms, checked by shuffling the subgroups, and the model was refitted within each subgroup.',
      randomMethods(random),
    ]
      .filter(Boolean)
      .join(' ');
  }

  tables(name: string): Table[] {
    return [this.#termTable(name), ...(this.#result.interactions.length > 0 ? [this.#subgroupTable()] : [])];
  }

  figures(name: string, title: string): Figure[] {
    const { confidence, interactions, random } = this.#result;
    const forest = (rows: ForestRow[]) => (frame: Frame) => forestPlot(frame, rows, confidence, this.#measure);
    const subgroups = {
      name: 'subgroups',
      title: `${this.#subject(true)} within subgroups`,
      caption:
        'Only the interaction test says whether subgroups differ; an effect that is clear in one and not in another does not.',
      draw: forest(this.#subgroupRows()),
      table: () => this.#subgroupTable(),
    };
    return [
      {
        name: 'forest',
        title,
        caption: `Each ${this.#measure} ratio is adjusted for all the other terms. SD is the standard deviation.`,
        draw: forest(this.#termRows()),
        table: () => this.#termTable(name),
      },
      ...(interactions.length > 0 ? [subgroups] : []),
      ...randomFigures(random),
    ];
  }

  #subject(onlyFirst = false): string {
    const names = this.#result.added.variables.slice(0, onlyFirst ? 1 : undefined);
    const levels = this.#terms.filter(({ variable }) => variable === 'Group');
    if (names[0] !== 'Group') return listed(names);
    return levels.length === 1 && levels[0]?.against === 'the rest' ? String(levels[0].level) : 'The grouping';
  }

  #headline(): string {
    const { added, concordance, n, events, likelihoodRatio } = this.#result;
    const [isOne, isClear] = [added.variables.length === 1, added.p < 0.05];
    const basis = `${counted(n, 'patient')} and ${counted(events, this.#measure === 'hazard' ? 'event' : 'responder')}`;
    const area = this.#measure === 'hazard' ? 'concordance' : 'area under the ROC curve';
    // With few events for each term, the concordance of the fit rises whether or not the terms mean anything.
    const strength = (words: string) =>
      events < 5 * likelihoodRatio.degrees ? counted(likelihoodRatio.degrees, 'term') : `${area} ${words}`;
    if (added.over.length === 0) {
      const verb = isClear
        ? isOne
          ? 'goes with'
          : 'together go with'
        : isOne
          ? 'shows no clear tie to'
          : 'show no clear tie to';
      return `${this.#subject()} ${verb} ${this.#outcome} (${pIs(added.p)}; ${strength(concordance.toFixed(2))}; ${basis}).`;
    }
    const verb = `${isOne ? 'adds' : 'add'}${isClear ? '' : ' nothing clear'}`;
    return `${this.#subject()} ${verb} to ${listed(added.over)} for ${this.#outcome} (${pIs(added.p)}; ${strength(`${added.concordanceWithout.toFixed(2)} without, ${concordance.toFixed(2)} with`)}; ${basis}).`;
  }

  /** One of several is singled out only if they matter together. */
  #ratios(): string {
    const tested = this.#terms.filter(({ isTested }) => isTested);
    const quoted = tested.flatMap(({ variable, level, against, shown }) => {
      if (!shown || (tested.length > 1 && (this.#result.added.p >= 0.05 || shown.p >= 0.05))) return [];
      if (level !== null)
        return `${ratioText(shown)} for ${variable === 'Group' || level.includes(variable) ? level : `${variable} ${level}`} against ${against}`;
      return `${ratioText(shown)} for each ${against === 'per SD' ? 'standard deviation' : 'unit'}${tested.length > 1 ? ` of ${variable}` : ''}`;
    });
    return quoted.length > 0 ? `The ${this.#measure} ratio is ${listed(quoted, 3)}.` : '';
  }

  #separation(): string {
    const names = this.#terms
      .filter(({ isInfinite }) => isInfinite)
      .map(({ variable, level }) =>
        level === null ? variable : variable === 'Group' ? level : `${variable} ${level}`,
      );
    return names.length > 0
      ? `The model is separated: there is no finite ${this.#measure} ratio for ${listed(names, 3)}, as when a level or its reference has no events.`
      : '';
  }

  #termTable(name: string): Table {
    const word = this.#measure === 'hazard' ? 'Hazard ratio' : 'Odds ratio';
    const inFile = (label: string) => ({ label, fileOnly: true });
    const hasNumbers = this.#terms.some(({ sd }) => sd !== null);
    return {
      name,
      title: `${word}s`,
      columns: [
        'Variable',
        'Level',
        'Against',
        'Patients',
        'Events',
        inFile('Coefficient'),
        inFile('Standard error'),
        word,
        'Lower',
        'Upper',
        pColumn,
        ...(hasNumbers ? ['SD', `${word} per SD`] : []),
      ],
      rows: this.#terms.map(({ variable, level, against, n, events, ratio, sd, perSd }) => [
        variable,
        level ?? '',
        level === null ? 'per unit' : against,
        n,
        events,
        ratio?.coefficient,
        ratio?.standardError,
        ratio?.ratio,
        ratio?.lower,
        ratio?.upper,
        ratio?.p,
        ...(hasNumbers ? [sd, perSd?.ratio] : []),
      ]),
    };
  }

  #termRows(): ForestRow[] {
    let next = 0;
    return this.#result.variables.flatMap(({ name, reference, terms: { length } }) => {
      next += length;
      const terms = this.#terms.slice(next - length, next);
      const rows = terms.map(
        (term): ForestRow => ({
          label: term.level ?? `${name}, ${term.against}`,
          kind: term.level === null ? 'heading' : 'level',
          counts: term,
          hazard: term.shown,
          remark: 'not estimable',
        }),
      );
      if (terms[0]?.level === null) return rows;
      if (reference) rows.unshift({ label: reference.level, kind: 'level', counts: reference, remark: 'reference' });
      return [{ label: name, kind: 'heading' }, ...rows];
    });
  }

  #subgroupRows(): ForestRow[] {
    return this.#result.interactions.flatMap(({ modifier, p, subgroups }) => [
      { label: `${modifier}: interaction ${pIs(p)}`, kind: 'heading' },
      ...subgroups.flatMap(({ name, effects, ...counts }) =>
        effects.map(
          ({ level, ratio }): ForestRow => ({
            label: effects.length > 1 ? `${name}: ${level}` : name,
            kind: 'level',
            counts,
            hazard: ratio,
            remark: 'not estimable',
          }),
        ),
      ),
    ]);
  }

  #subgroupTable(): Table {
    return {
      name: 'subgroups',
      title: 'The effect within subgroups',
      columns: [
        'Subgroups by',
        'Subgroup',
        'Effect of',
        'Patients',
        'Events',
        'Ratio',
        'Lower',
        'Upper',
        pColumn,
        { ...pColumn, label: 'Interaction p' },
      ],
      rows: this.#result.interactions.flatMap(({ variable, modifier, p, subgroups }) =>
        subgroups.flatMap(({ name, n, events, effects }) =>
          effects.map(({ level, ratio }) => [
            modifier,
            name,
            level ?? `${variable}, per SD`,
            n,
            events,
            ratio?.ratio,
            ratio?.lower,
            ratio?.upper,
            ratio?.p,
            p,
          ]),
        ),
      ),
    };
  }
}
