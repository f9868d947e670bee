import { html } from 'lit';
import { cohort } from '../../study/analyses.ts';
import { errorOf } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { emptyOf } from '../kit/groups-view.ts';
import { View } from '../kit/view.ts';

/** A model applied to the cohort of the nearest session. */
class AppliedModel extends View {
  static override properties = { model: { attribute: false } };
  /** The text of a model file. */
  declare model: string;

  override render() {
    const { data } = this.session;
    if (data.isLoading) return html`<exprism-status></exprism-status>`;
    const failure = data.error ?? data.files.map((file) => data.failureOf(file)).find(Boolean);
    if (!data.isReady)
      return failure ? errorOf(failure) : emptyOf('The model needs an expression matrix to be applied to.');
    const step = { id: 'apply', command: 'apply', inputs: { cohort, model: this.model } } as const;
    return html`<div class="stack">${errorOf(failure)}${this.optionsFor(step)}${this.presenting(step)}</div>`;
  }
}

define('exprism-applied-model', AppliedModel);
