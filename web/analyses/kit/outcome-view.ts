import { html, nothing } from 'lit';
import type { EventMeaning, EventValue } from '../../engine/generated/commands.ts';
import { picked } from '../../engine/records.ts';
import { counted } from '../../plot/words.ts';
import type { Wanted } from '../../study/definition.ts';
import { withOutcome } from '../../study/edits.ts';
import { outcomeOptionsOf } from '../../study/outcome.ts';
import { selectField } from '../../ui/controls.ts';
import { GroupsView } from './groups-view.ts';
import { problemOf } from './problem.ts';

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
  /** The form, and the analysis's results once the outcome is known. */
  protected withOutcome(wanted: Wanted, render: () => unknown, ownFields: unknown = nothing) {
    const { session } = this;
    const ofOutcome = outcomeOptionsOf(wanted.command);
    const given = Object.entries(picked(this.optionsOf(wanted), ofOutcome)).filter(([, value]) => value !== null);
    const choice: OutcomeChoice = Object.fromEntries(given);
    const { value: found, error } = session.request({
      id: this.ownId('endpoints'),
      command: 'endpoints',
      options: picked({ ...choice }, ['event']),
    });
    const { endpoints = [], eventValues = [] } = found ?? {};
    const { time = endpoints[0]?.time, event = endpoints[0]?.event } = choice;
    const choose = (next: OutcomeChoice) => session.edit((study) => withOutcome(study, { ...next }));
    const columnField = (
      label: string,
      names: string[],
      current: string | undefined,
      onChange: (name: string) => void,
    ) => selectField(label, current ? names : [['', 'choose a column'], ...names], current, onChange);
    const { columns } = session;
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
        (name) => choose({ time: endpoints.find((endpoint) => endpoint.event === name)?.time ?? time, event: name }),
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
      ${this.optionsFor(wanted, { before, omit: ['by', ...ofOutcome] })}
      ${problemOf(session, error)}
      ${values.length > 0 && values.length <= mostValues ? mapping(event, values, isClear, answer) : nothing}
      ${time && event && isClear ? render() : nothing}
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
