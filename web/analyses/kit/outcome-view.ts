import { html, nothing } from 'lit';
import type { EventMeaning, EventValue } from '../../engine/generated/commands.ts';
import { counted } from '../../plot/words.ts';
import { clinical } from '../../study/analyses.ts';
import type { CommandStep } from '../../study/session.ts';
import { selectField } from '../../ui/controls.ts';
import { GroupsView } from './groups-view.ts';

/** Which columns are the outcome and what the event column's values mean: one choice for all survival analyses. */
interface OutcomeChoice {
  time?: string;
  event?: string;
  eventValues?: string[];
  censoredValues?: string[];
}

const meanings = [
  ['event', 'the event'],
  ['censored', 'censored'],
  ['missing', 'leave out'],
] as const;
const mostValues = 12;

export abstract class OutcomeView extends GroupsView {
  get #choice(): OutcomeChoice {
    const choice = (this.session.settings.outcome ?? {}) as OutcomeChoice;
    const exists = (name?: string) => !name || this.session.columns.some((column) => column.name === name);
    return exists(choice.time) && exists(choice.event) ? choice : {};
  }

  /** The form, and the step's results once the outcome is known. */
  protected withOutcome<Name extends 'survival' | 'cox'>(
    base: CommandStep<Name>,
    render: (step: CommandStep<Name>) => unknown,
    ownFields: unknown = nothing,
  ) {
    const choice = this.#choice;
    const step = { ...base, options: { ...base.options, ...choice } };
    const found = this.session.need({
      id: this.ownId('endpoints'),
      command: 'endpoints',
      inputs: { clinical },
      options: { ...(choice.event && { event: choice.event }) },
    });
    const { endpoints = [], eventValues = [] } = found ?? {};
    const { time = endpoints[0]?.time, event = endpoints[0]?.event } = choice;
    const choose = (next: OutcomeChoice) => this.session.remember('outcome', next);
    const columnField = (
      label: string,
      names: string[],
      current: string | undefined,
      onChange: (name: string) => void,
    ) => selectField(label, current ? names : [['', 'choose a column'], ...names], current, onChange);
    const { columns } = this.session;
    const pairedWith = (name: string) => endpoints.find((endpoint) => endpoint.time === name)?.event ?? event;
    const before = [
      this.groupChooser(),
      ownFields,
      columnField(
        'Time',
        columns.filter(({ numeric }) => numeric).map(({ name }) => name),
        time,
        (name) => {
          const paired = pairedWith(name);
          choose({ ...(paired === event && choice), time: name, ...(paired && { event: paired }) });
        },
      ),
      columnField(
        'Event',
        columns.filter(({ levelCount }) => levelCount <= mostValues).map(({ name }) => name),
        event,
        (name) => choose({ ...(time && { time }), event: name }),
      ),
    ];
    const values = eventValues.map((each) => ({ ...each, meaning: meaningIn(choice, each) }));
    const isClear = values.every(({ meaning }) => meaning !== 'unknown');
    const answer = (value: string, meaning: EventMeaning) => {
      const having = (wanted: EventMeaning) =>
        values.filter((each) => (each.value === value ? meaning : each.meaning) === wanted).map((each) => each.value);
      choose({
        ...(time && { time }),
        ...(event && { event }),
        eventValues: having('event'),
        censoredValues: having('censored'),
      });
    };
    return html`<div class="stack">
      ${this.optionsFor(step, { before, omit: ['by', 'time', 'event', 'eventValues', 'censoredValues'] })}
      ${values.length > 0 && values.length <= mostValues ? mapping(event, values, isClear, answer) : nothing}
      ${time && event && isClear ? render(step) : nothing}
      ${found && !(time && event) ? html`<p class="empty">No survival columns were recognised. Choose the time and the event above, or drop a clinical table that has them.</p>` : nothing}
    </div>`;
  }
}

function meaningIn({ eventValues, censoredValues }: OutcomeChoice, { value, meaning }: EventValue): EventMeaning {
  if (eventValues?.includes(value)) return 'event';
  if (censoredValues?.includes(value)) return 'censored';
  return eventValues?.length && censoredValues?.length ? 'missing' : meaning;
}

function mapping(
  column: string | undefined,
  values: EventValue[],
  isClear: boolean,
  answer: (value: string, meaning: EventMeaning) => void,
) {
  const reading = values.map(({ value, meaning, rows }) => `${value} = ${meaning} (${rows})`).join(', ');
  return html`<details ?open=${!isClear} class=${isClear ? '' : 'caution'}>
    <summary>${isClear ? `${column} is read as ${reading}` : `What do these values of ${column} mean?`}</summary>
    <div class="fields">${values.map(({ value, meaning, rows }) =>
      selectField(
        `${value} means`,
        meaning === 'unknown' ? [['unknown', 'choose'], ...meanings] : meanings,
        meaning,
        (next) => answer(value, next),
        counted(rows, 'sample'),
      ),
    )}</div></details>`;
}
