import { max } from 'd3';
import { html } from 'lit';
import type { SurvivalResult } from '../../engine/generated/commands.ts';
import { axisUnitOf } from '../../plot/survival-plot.ts';
import { number } from '../../plot/words.ts';
import type { Options } from '../../study/study.ts';

/** "5, 10" is two times, and "1,826" is one. */
export const timesIn = (text: string) =>
  text
    .replace(/\b(\d{1,2}),(\d{3})\b/g, '$1$2')
    .split(/[,;\s]+/)
    .filter(Boolean)
    .map(Number);

/** Takes times in the unit of the curves' axis. */
export function timesField(
  { endpoint, groups }: SurvivalResult,
  options: Options,
  onChange: (options: Options) => void,
) {
  const last = max(groups, ({ curve }) => curve.time.at(-1)) ?? 0;
  const at = (options.at ?? []) as number[];
  const axisUnit = axisUnitOf(endpoint.unit, last);
  const reach = axisUnit === endpoint.unit ? last : last / 365.25;
  const unit = at.length > 0 ? (options.atUnit ?? endpoint.unit) : axisUnit;
  const change = ({ target }: Event) => {
    const box = target as HTMLInputElement;
    const times = timesIn(box.value);
    const limit = unit === axisUnit ? reach : Number.POSITIVE_INFINITY;
    const fits = times.every((time) => time >= 0 && time <= limit);
    box.setCustomValidity(
      fits ? '' : `Type times from 0 to ${number(reach)}${axisUnit ? ` ${axisUnit}` : ''}, the end of follow-up.`,
    );
    if (box.reportValidity())
      onChange(times.length > 0 ? { at: times, atUnit: unit ?? undefined } : { at: undefined, atUnit: undefined });
  };
  return html`<label class="row">Survival at <input type="text" size="8" inputmode="decimal" .value=${at.join(', ')} @change=${change}>${unit}</label>`;
}
