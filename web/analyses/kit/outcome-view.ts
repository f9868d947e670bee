import { html, nothing } from 'lit';
import type { Endpoint, EventMeaning, EventValue } from '../../engine/generated/commands.ts';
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
  lastContact?: string;
  startDate?: string;
  dateOrder?: string;
  allowMissingTimes?: boolean;
}

type Pair = Record<'time' | 'event', string | undefined>;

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
      options: picked({ ...choice }, ['time', 'event']),
    });
    const { endpoints = [], eventValues = [], chosen, isOpen } = found ?? {};
    const { time, event } = chosen ?? choice;
    const choose = (next: OutcomeChoice) => session.edit((study) => withOutcome(study, { ...next }));
    const values = eventValues.map((each) => ({ ...each, meaning: meaningIn(choice, each) }));
    const setMeaning = (value: string, meaning: EventMeaning) => {
      const having = (wanted: EventMeaning) =>
        values.filter((each) => (each.value === value ? meaning : each.meaning) === wanted).map((each) => each.value);
      choose({ ...choice, ...(event && { event }), eventValues: having('event'), censoredValues: having('censored') });
    };
    const before = [this.groupChooser(), ownFields, this.#pairFields(endpoints, { time, event }, choose)];
    const hasMapping = values.length > 0 && values.length <= mostValues && time !== event;
    return html`<div class="stack">
      ${this.optionsFor(wanted, { before, omit: ['by', ...ofOutcome] })}
      ${problemOf(session, error)}
      ${hasMapping ? mapping(event, values, setMeaning) : nothing}
      ${chosen ? sourceOfTimes(chosen, choice, choose) : nothing}
      ${chosen || isOpen ? render() : nothing}
      ${found && !chosen && !isOpen ? html`<p class="empty">No survival columns were recognised. Choose the time and the event above, or drop a clinical table that has them.</p>` : nothing}
    </div>`;
  }

  /** Choosing one column brings its partner along, unless the other was picked by hand. */
  #pairFields(endpoints: Endpoint[], current: Pair, choose: (next: OutcomeChoice) => void) {
    const { columns } = this.session;
    const known = endpoints.find(({ time, event }) => time === current.time && event === current.event);
    const fieldFor = (part: keyof Pair, label: string, names: string[]) => {
      const other = part === 'time' ? 'event' : 'time';
      const offered = [
        ...new Set([...endpoints.map((endpoint) => endpoint[part]), current[part] ?? [], ...names].flat()),
      ];
      const onChange = (name: string) => {
        const partner = endpoints.find((endpoint) => endpoint[part] === name)?.[other];
        const byHand = endpoints.every((endpoint) => endpoint[other] !== current[other]) ? current[other] : undefined;
        const kept = byHand ?? partner;
        choose({ [part]: name, ...(kept && { [other]: kept }) });
      };
      return selectField(
        label,
        current[part] ? offered : [['', 'choose a column'], ...offered],
        current[part],
        onChange,
      );
    };
    const named = endpoints.map(({ label }, index) => [String(index), label] as const);
    const onOutcome = (index: string) => {
      const { time, event } = endpoints[Number(index)] ?? {};
      if (time && event) choose({ time, event });
    };
    return [
      endpoints.length > 1
        ? selectField(
            'Outcome',
            known ? named : [['none', 'your own'], ...named],
            known ? String(endpoints.indexOf(known)) : 'none',
            onOutcome,
          )
        : nothing,
      fieldFor(
        'time',
        'Time',
        columns.filter(({ numeric }) => numeric).map(({ name }) => name),
      ),
      fieldFor(
        'event',
        'Event',
        columns.filter(({ levelCount }) => levelCount <= mostValues).map(({ name }) => name),
      ),
    ];
  }
}

/** Says where times come from if that is more than one column, and lets the answers about them be taken back. */
function sourceOfTimes(endpoint: Endpoint, choice: OutcomeChoice, choose: (next: OutcomeChoice) => void) {
  const { lastContact = endpoint.lastContact, startDate, dateOrder, allowMissingTimes, ...rest } = choice;
  const sentences = [
    lastContact && `Censored patients' times come from ${lastContact}.`,
    startDate && `Times are the days since ${startDate}.`,
    dateOrder && `Dates have the ${dateOrder === 'day-first' ? 'day' : 'month'} first.`,
    allowMissingTimes && 'Patients without a time are left out, although most have one status: the curves are biased.',
  ].filter(Boolean);
  if (sentences.length === 0) return nothing;
  const isAnswered = startDate || dateOrder || allowMissingTimes;
  return html`<p class=${allowMissingTimes ? 'caution' : 'muted'}>${sentences.join(' ')}
    ${isAnswered ? html`<button class="quiet" @click=${() => choose(rest)}>Choose again</button>` : nothing}</p>`;
}

function meaningIn({ eventValues, censoredValues }: OutcomeChoice, { value, meaning }: EventValue): EventMeaning {
  if (eventValues?.includes(value)) return 'event';
  if (censoredValues?.includes(value)) return 'censored';
  return eventValues?.length && censoredValues?.length ? 'missing' : meaning;
}

function mapping(
  column: string | undefined,
  values: EventValue[],
  answer: (value: string, meaning: EventMeaning) => void,
) {
  const reading = values.map(({ value, meaning, rows }) => `${value} = ${meaning} (${rows})`).join(', ');
  const isClear = values.every(({ meaning }) => meaning !== 'unknown');
  return html`<details>
    <summary>${isClear ? `${column} is read as ${reading}` : `Set each value of ${column} yourself`}</summary>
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
