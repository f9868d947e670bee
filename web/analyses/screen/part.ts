import { html } from 'lit';
import type { ScreenResult } from '../../engine/generated/commands.ts';
import { variableSources } from '../../study/variables.ts';
import { figureOf } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { FeaturesView } from './features-view.ts';

const wanted = { command: 'screen' } as const;

class ScreenPart extends FeaturesView {
  override render() {
    return this.withFeatures(wanted, () =>
      this.presenting(
        wanted,
        (shown, result) => html`
          <div class="columns">${shown.figures().map(figureOf)}</div>
          <p class="help">Pick a row to look at it by itself. Its p-value there does not allow for this screen.</p>
          <exprism-table .table=${shown.table('screen')} .chosen=${-1} @choose=${({ detail }: CustomEvent<number>) => this.#open(result, detail)}></exprism-table>`,
      ),
    );
  }

  #open({ features, response }: ScreenResult, row: number): void {
    const { name, kind } = features[row] as ScreenResult['features'][number];
    const isColumn = this.session.columns.some((column) => column.name.toLowerCase() === name.toLowerCase());
    const by = kind in variableSources || isColumn ? `${kind}:${name}` : name;
    this.chooseVariable(by, response ? { page: 'cox', coxPart: 'response' } : { survivalPart: 'curves' });
    if (!response) return;
    const { responseValues } = this.optionsOf(wanted);
    this.setOptions({ command: 'response', groups: { by } }, { response: response.column, responseValues });
  }
}

define('exprism-screen-part', ScreenPart);
