import { resolve } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { useCli } from './support/cli.js';
import { layouts, openLayouts, patients, rowsOf } from './support/clinical-layouts.js';
import { useEngine } from './support/engine.js';
import { tableFrom } from './support/tables.js';

const engine = await useEngine();
const survival = async (columns, options) =>
  engine.run('survival', { clinical: await tableFrom(engine, columns) }, options);

const read = (rows) => engine.read(new File([rows.map((row) => row.join('\t')).join('\n')], 'c.tsv'), { as: 'table' });
const survivalIn = async (rows, options) => engine.run('survival', { clinical: (await read(rows)).table }, options);
const subjectsOf = ({ groups: [{ curve }] }) => curve.time.map((time, step) => [time, curve.events[step]]);
const truth = patients.map(({ time, dead }) => [time, Number(dead)]).sort(([a], [b]) => a - b);
const questionOf = async (running) => (await running.catch((error) => error)).question;

describe('reading outcomes', () => {
  const time = [5, 6, 7, 8, 9];
  const coded = (event, censored) => [event, censored, event, censored, censored];
  const eventsOf = ({ groups }) => groups[0].curve.events;

  test.each([
    ['status', 1, 0],
    ['status', 2, 1],
    ['status', '1.0', '0.0'],
    ['event', 'TRUE', 'FALSE'],
    ['event', 'Yes', 'no'],
    ['OS_STATUS', '1:DECEASED', '0:LIVING'],
    ['status', '1:Recurred/Progressed', '0:DiseaseFree'],
    ['vital_status', 'Dead', 'Alive'],
    ['CNSR', 0, 1],
    ['isCensored', 'FALSE', 'TRUE'],
    ['censor', 'event', 'censored'],
    ['alive', 'no', 'yes'],
  ])('%s as %s or %s', async (name, event, censored) => {
    const result = await survival({ time, [name]: coded(event, censored) });
    expect(eventsOf(result)).toEqual(coded(1, 0));
    expect(result.eventValues).toContainEqual({ value: String(event), meaning: 'event', rows: 2 });
    expect(result.notes.join()).toContain('2 events');
  });

  test.each([
    ['status', ['Dead', 'Alive', 'Dead', 'Moved away', 'Alive'], '"Moved away"'],
    ['status', [0, 1, 2, 1, 0], '"0", "1" and "2"'],
    ['cens', coded(1, 0), '"0" and "1"'],
  ])('asks about %s: %j', async (name, values, asked) => {
    await expect(survival({ time, [name]: values })).rejects.toMatchObject({
      question: { text: expect.stringContaining(asked) },
    });
  });

  test('takes the answers', async () => {
    const status = ['Dead', 'Alive', 'Dead', 'Moved away', 'Alive'];
    const read = async (values, options) => eventsOf(await survival({ time, status: values }, options));
    expect(await read(status, { eventValues: ['dead'], censoredValues: ['Alive', 'Moved away'] })).toEqual(coded(1, 0));
    expect(await read(status, { eventValues: ['Dead'], censoredValues: ['Alive'] })).toEqual([1, 0, 1, 0]);
    expect(await read(status, { censoredValues: ['Moved away'] })).toEqual(coded(1, 0));
    expect(await read(coded(0, 1), { eventValues: ['0'] })).toEqual(coded(1, 0));
    await expect(read(status, { eventValues: ['Dead'] })).rejects.toThrow('"Moved away"');
    await expect(read(status, { eventValues: ['Died'] })).rejects.toThrow('no value "Died"');
  });

  test('leaves out negative and missing times, and refuses text', async () => {
    const { groups, notes } = await survival({ time: [-3, null, 0, 4, 5], status: [1, 1, 1, null, 0] });
    expect(groups[0].curve.time).toEqual([0, 5]);
    expect(notes.join(' ')).toMatch(/2 samples missing.*s1 and s3.*negative time: s0/);
    await expect(survival({ time: [1, '>5'], status: [1, 0] }, { time: 'time' })).rejects.toThrow('">5" for s1');
  });

  test('counts each patient once, by the primary tumour', async () => {
    const sample = ['0001-11', '0001-01', '0002-06', '0002-01', '0003-01', '0004-11'].map((end) => `TCGA-AA-${end}`);
    const data = { sample, time: [3, 3, 5, 5, 7, 9], status: [1, 1, 1, 1, 0, 1], kind: ['n', 'x', 'n', 'y', 'y', 'n'] };
    const { groups } = await survival(data, { by: 'kind' });
    expect(groups.map(({ name, n }) => [name, n])).toEqual([
      ['n', 0],
      ['x', 1],
      ['y', 2],
    ]);
  });

  test('finds the endpoints of common layouts, overall survival first', async () => {
    const status = coded(1, 0);
    const found = async (columns) =>
      (await survival(columns)).endpoints.map(({ endpoint }) => `${endpoint.time}/${endpoint.event}`);
    expect(
      await found({
        DFS_STATUS: status,
        DFS_MONTHS: time,
        ER_STATUS: status,
        age_years: time,
        OS_STATUS: status,
        OS_MONTHS: time,
      }),
    ).toEqual(['OS_MONTHS/OS_STATUS', 'DFS_MONTHS/DFS_STATUS']);
    expect(await found({ OS: status, 'OS.time': time, PFI: status, 'PFI.time': time })).toEqual([
      'OS.time/OS',
      'PFI.time/PFI',
    ]);
    expect(await found({ 't.dmfs': time, 'e.dmfs': status })).toEqual(['t.dmfs/e.dmfs']);
    await expect(found({ age_years: time, ER_STATUS: status })).rejects.toThrow('"Time" and "Event"');
  });

  test('completes a time to death from the last contact, and refuses it alone', async () => {
    const deaths = { vital_status: coded('Dead', 'Alive'), days_to_death: [5, null, 7, null, null] };
    const { groups } = await survival({ days_to_last_follow_up: [2, 6, null, 8, 9], ...deaths });
    expect(groups[0].curve.time).toEqual(time);
    await expect(survival(deaths)).rejects.toThrow('empty for every censored patient');
  });
});

describe('tables as they come', () => {
  const cli = useCli();
  const inCases = (path) => resolve('tests/cases', path);

  test.each([
    ['censor-means-dead/spelt-out.tsv', 12, 4],
    ['split-death-and-followup-days/c.tsv', 12, 4],
    ['split-death-and-followup-days/one-stray.tsv', 12, 4],
    ['dates-for-times/c.csv', 12, 4],
    ['gdc-clinical-dotted/c.tsv', 12, 4],
    ['gdc-clinical-two-rows/c.tsv', 12, 4],
    ['firehose-clinical/c.txt', 6, 3],
  ])('%s has %i patients and %i events', (path, n, events) => {
    const result = cli.run('survival', inCases(path));
    expect(result).toMatchObject({ n, events });
    if (n === 12) expect(subjectsOf(result)).toEqual(truth);
  });

  test('a bare Censor is a question, and takes the answer', () => {
    const { status, stderr } = cli.spawn('survival', inCases('censor-means-dead/c.tsv'));
    expect([status, stderr]).toEqual([1, expect.stringContaining('Which values of Censor')]);
    expect(subjectsOf(cli.run('survival', inCases('censor-means-dead/c.tsv'), '--event-values', 1))).toEqual(truth);
  });

  test('days to diagnosis are no follow-up', () => {
    const { groups } = cli.run('survival', inCases('days-to-diagnosis/c.tsv'), '--by', 'ajcc_pathologic_stage');
    expect(groups[1]).toMatchObject({ name: 'Stage IV', median: 731 });
    expect(cli.fail('survival', inCases('days-to-diagnosis/c.tsv'), '--time', 'days_to_diagnosis')).toContain(
      'no time above 0',
    );
  });

  test('two spellings of an accent are one level', () => {
    expect(cli.run('survival', inCases('accent-forms-split-level/c.csv'), '--by', 'arm').groups).toHaveLength(2);
  });

  test.each(Object.entries(layouts))('%s', async (_, layout) => {
    expect(subjectsOf(await survivalIn(rowsOf(layout)))).toEqual(truth);
  });

  test.each(Object.entries(openLayouts))('%s is a question', async (_, layout) => {
    const { answers } = await questionOf(survivalIn(rowsOf(layout)));
    const readings = await Promise.all(
      answers.map(({ options }) => survivalIn(rowsOf(layout), options).then(subjectsOf, () => [])),
    );
    expect(readings).toContainEqual(truth);
  });
});

const id = (patient) => patient.id;
const time = (patient) => patient.time;
const flag = (event, censored) => (patient) => (patient.dead ? event : censored);
const relapse = (patient) => Number(patient.relapsed);
const earlier = (patient) => patient.earlier;

describe('the pair of time and event', () => {
  const two = rowsOf({ id, dfs_months: earlier, dfs_status: relapse, os_months: time, os_status: flag(1, 0) });

  test('follows from either', async () => {
    expect((await survivalIn(two, { time: 'dfs_months' })).endpoint.event).toBe('dfs_status');
    expect((await survivalIn(two, { event: 'dfs_status' })).endpoint.time).toBe('dfs_months');
  });

  test('is asked for where the other is of another endpoint, or has a rival', async () => {
    const mixed = rowsOf({ id, dfs_months: earlier, os_status: flag(1, 0) });
    expect(await questionOf(survivalIn(mixed, { time: 'dfs_months' }))).toBeDefined();
    await expect(survivalIn(mixed)).rejects.toThrow();
    const rivals = rowsOf({ id, os_from_diagnosis: time, os_from_surgery: earlier, os_status: flag(1, 0) });
    const { answers } = await questionOf(survivalIn(rivals));
    expect(subjectsOf(await survivalIn(rivals, answers[0].options))).toEqual(truth);
  });

  test('needs no flag beside a time of death and a last contact', async () => {
    const rows = rowsOf({
      id,
      days_to_death: (p) => (p.dead ? p.time : ''),
      days_to_last_followup: (p) => (p.dead ? 9 : p.time),
    });
    expect(subjectsOf(await survivalIn(rows))).toEqual(truth);
  });

  test('is held back where times are missing mostly for one status', async () => {
    const rows = rowsOf({ id, os_days: (p) => (p.dead && p.index > 2 ? '' : p.time), os_event: flag(1, 0) });
    const { text, answers } = await questionOf(survivalIn(rows));
    expect(text).toContain('3 of the 4 patients with an event');
    expect((await survivalIn(rows, answers[0].options)).events).toBe(1);
  });

  test('is asked about where another column contradicts the coding', async () => {
    const rows = rowsOf({ id, os_days: time, os_status: flag(0, 1), vital: flag('Dead', 'Alive') });
    expect((await questionOf(survivalIn(rows))).text).toContain('By vital');
  });
});

describe('dates', () => {
  const dated = (spell, more = {}) => {
    const on = (days) => (patient) => spell(new Date(Date.UTC(2010, patient.index, 5 + days(patient))));
    const start = on(() => 0);
    return rowsOf({ id, diagnosis_date: start, last_contact_date: on(time), status: flag('dead', 'alive'), ...more });
  };
  const inLocale = (locale, options) => (date) => date.toLocaleDateString(locale, { timeZone: 'UTC', ...options });

  test.each([
    ['British', inLocale('en-GB')],
    ['American', inLocale('en-US')],
    ['German', inLocale('de-DE')],
    ['with the month in words', inLocale('en-US', { dateStyle: 'medium' })],
    ['with a time of day', (date) => date.toISOString()],
    ['as a spreadsheet numbers them', (date) => date / 864e5 + 25569],
  ])('%s', async (_, spell) => {
    expect(subjectsOf(await survivalIn(dated(spell)))).toEqual(truth);
  });

  test('that could be read either way, or could start at either of two, are a question', async () => {
    const either = [
      ['id', 'diagnosis date', 'last seen', 'dead'],
      ['a', '01/02/2010', '01/03/2010', 1],
      ['b', '01/02/2010', '02/02/2010', 0],
    ];
    const { answers } = await questionOf(survivalIn(either));
    expect(subjectsOf(await survivalIn(either, answers[0].options))).toEqual([
      [1, 0],
      [28, 1],
    ]);
    const twice = dated(inLocale('en-GB'), { surgery_date: () => '20/12/2009' });
    expect((await questionOf(survivalIn(twice))).answers.map(({ label }) => label)).toEqual([
      'diagnosis_date',
      'surgery_date',
    ]);
  });
});

describe('several rows for a patient', () => {
  const stacked = (...parts) => [rowsOf(parts[0])[0], ...parts.flatMap((part) => rowsOf(part).slice(1))];

  test('that are visits give the latest, in any order', async () => {
    const early = { patient: id, days_to_last_followup: () => 10, vital_status: () => 'Alive' };
    const late = { patient: id, days_to_last_followup: time, vital_status: flag('Dead', 'Alive') };
    expect(subjectsOf(await survivalIn(stacked(early, late)))).toEqual(truth);
    expect(subjectsOf(await survivalIn(stacked(late, early)))).toEqual(truth);
  });

  test('are columns in a Firehose table, which is also transposed', async () => {
    const diesLater = (patient) => patient.dead && patient.index > 2;
    const rows = rowsOf({
      'admin.batch_number': () => '1.0.0',
      'patient.bcr_patient_barcode': ({ index }) => `tcga-zz-10${index + 10}`,
      'patient.days_to_death': (patient) => (patient.dead && !diesLater(patient) ? patient.time : 'NA'),
      'patient.days_to_last_followup': () => 10,
      'patient.follow_ups.follow_up.days_to_death': (patient) => (diesLater(patient) ? patient.time : 'NA'),
      'patient.follow_ups.follow_up.days_to_last_followup': (patient) => (patient.dead ? 'NA' : patient.time),
      'patient.follow_ups.follow_up.vital_status': (patient) =>
        patient.index === 2 ? 'NA' : flag('dead', 'alive')(patient),
      'patient.vital_status': (patient) => (patient.dead && !diesLater(patient) ? 'dead' : 'alive'),
    });
    expect(subjectsOf(await survivalIn(rows[0].map((_, column) => rows.map((row) => row[column]))))).toEqual(truth);
  });

  test('that are endpoints give one each', async () => {
    const progression = { USUBJID: id, PARAMCD: () => 'PFS', AVAL: earlier, CNSR: (patient) => 1 - relapse(patient) };
    const result = await survivalIn(
      stacked(progression, { USUBJID: id, PARAMCD: () => 'OS', AVAL: time, CNSR: flag(0, 1) }),
    );
    expect(subjectsOf(result)).toEqual(truth);
    expect(result.endpoints.map(({ events }) => events)).toEqual([4, 6]);
  });

  test('that disagree leave the patient out, and two samples of one name are refused', async () => {
    const rows = [...rowsOf({ patient: id, os_days: time, os_event: flag(1, 0) }), ['P10', 5, 1]];
    expect((await survivalIn(rows)).n).toBe(11);
    await expect(
      read([
        ['sample', 'age'],
        ['A', 1],
        ['B', 2],
        ['A', 3],
      ]),
    ).rejects.toThrow('occurs twice');
  });
});

test('a planted coding is read rightly or asked about, never misread', async () => {
  const codes = fc.constantFrom([1, 0], [0, 1], [2, 1], [1, 2]);
  const words = fc.constantFrom(['dead', 'alive'], ['Deceased', 'Living'], ['DOD', 'NED'], ['death', 'censored']);
  const anyHeading = fc.constantFrom(
    'status',
    'Censor',
    'survival',
    'OS',
    'vital_status',
    'os.event',
    'cens',
    'outcome',
  );
  const legends = [
    (a, b) => ` (${a[1]}=${a[0]}; ${b[1]}=${b[0]})`,
    (a, b) => ` (${a[0]} = ${a[1]}, ${b[0]} = ${b[1]})`,
    (a, b) => ` [${a[0]}: ${a[1]} / ${b[0]}: ${b[1]}]`,
    (a, b) => `..${a[1]}.${a[0]}..${b[1]}.${b[0]}.`,
    (a, b) => `_${a[0]}_${a[1]}_${b[0]}_${b[1]}`,
  ];
  const planted = fc.oneof(
    // In words, under any heading.
    fc.tuple(anyHeading, words).map(([heading, pair]) => ({ [heading]: flag(...pair) })),
    // In codes that the heading explains.
    fc
      .tuple(anyHeading, codes, words, fc.constantFrom(...legends), fc.boolean())
      .map(([heading, pair, said, legend, turned]) => {
        const entries = [0, 1].map((side) => [pair[side], said[side]]);
        return { [heading + legend(...(turned ? entries.reverse() : entries))]: flag(...pair) };
      }),
    // In codes either way round, under a heading that is used both ways.
    fc
      .tuple(fc.constantFrom('Censor', 'censoring', 'survival', 'Overall survival', 'os_cens'), codes)
      .map(([heading, pair]) => ({ [heading]: flag(...pair) })),
    // In codes either way round under any heading, where another column knows who died.
    fc
      .tuple(
        anyHeading,
        codes,
        fc.constantFrom({ date_of_death: flag('2020-05-17', '') }, { 'last known': flag('dead', 'alive') }),
      )
      .map(([heading, pair, other]) => ({ [heading]: flag(...pair), ...other })),
  );
  const decoys = Object.entries({
    er_status: relapse,
    age_years: ({ index }) => 40 + index,
    days_to_diagnosis: () => 0,
    days_to_collection: earlier,
    disease_status: relapse,
    dfs_months: earlier,
    dfs_event: relapse,
    year_of_death: flag(2019, ''),
  });
  const table = fc
    .tuple(fc.constantFrom('time', 'os_days', 'Survival (months)', 'followup_time'), planted, fc.subarray(decoys))
    .map(([heading, columns, others]) => [[heading, time], ...Object.entries(columns), ...others])
    .chain((columns) => fc.shuffledSubarray(columns, { minLength: columns.length }))
    .map((columns) => rowsOf({ sample: id, ...Object.fromEntries(columns) }));

  let answered = 0;
  const property = fc.asyncProperty(table, async (rows) => {
    const result = await survivalIn(rows).catch((error) => error);
    if (result instanceof Error) {
      const { answers } = result.question;
      const readings = await Promise.all(
        answers.map(({ options }) => survivalIn(rows, options).then(subjectsOf, () => [])),
      );
      expect(readings).toContainEqual(truth);
    } else {
      expect(subjectsOf(result)).toEqual(truth);
      answered += 1;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
  expect(answered).toBeGreaterThan(200);
});
