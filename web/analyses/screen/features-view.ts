import { html, type TemplateResult } from 'lit';
import type { Wanted } from '../../study/definition.ts';
import { outcomeOptionsOf } from '../../study/outcome.ts';
import { selectField } from '../../ui/controls.ts';
import { emptyOf } from '../kit/groups-view.ts';
import { View } from '../kit/view.ts';

const sources = [
  ['genes', 'All genes'],
  ['decompose', "The decomposition's components"],
  ['findings', "The findings' scores"],
] as const;
const mostResponseLevels = 6;

/** A view of many genes or variables against one outcome. */
export abstract class FeaturesView extends View {
  /** The form, and the results once there is an outcome. */
  protected withFeatures(wanted: Wanted, render: () => unknown): TemplateResult {
    const { session } = this;
    const { variables } = session.analysisFor(wanted);
    const { response } = this.optionsOf(wanted) as { response?: string };
    const idOf = (command: 'decompose' | 'findings') => session.analysisFor({ command }).id;
    const source = sources.find(([name]) => name !== 'genes' && variables?.includes(idOf(name)))?.[0] ?? 'genes';
    const onSource = (next: typeof source) =>
      this.setAnalysis(wanted, {
        variables: next === 'genes' ? undefined : [idOf(next)],
        options: { ...session.analysisFor(wanted).options, among: next === 'genes' ? 'genes' : 'variables', only: [] },
      });
    const responses = session.columns
      .filter(({ levelCount }) => levelCount >= 2 && levelCount <= mostResponseLevels)
      .map(({ name }) => [name, `Yes or no: ${name}`] as const);
    const before = [
      selectField('Among', sources, source, onSource),
      selectField(
        'Outcome',
        [['', session.hasOutcome ? 'Survival' : 'choose a column'], ...responses],
        response ?? '',
        (name) => this.setOptions(wanted, { response: name || undefined, responseValues: undefined }),
        'Survival is the endpoint chosen under Curves.',
      ),
    ];
    const omit = ['among', 'response', ...(response ? [] : ['responseValues']), ...outcomeOptionsOf(wanted.command)];
    return html`<div class="stack">
      ${this.optionsFor(wanted, { before, omit })}
      ${session.hasOutcome || response ? render() : emptyOf('No survival columns were recognised. Choose them under Curves, or choose a response above.')}
    </div>`;
  }
}
