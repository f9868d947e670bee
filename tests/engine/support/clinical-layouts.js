// Twelve made-up patients, in the clinical layouts of public studies. Only the headings and codings are theirs.

/** `time` and `dead` are the first endpoint; `relapsed` and `earlier` belong to a second that must not be taken for it. */
export const patients = [63, 1907, 2230, 777, 1913, 1299, 1724, 376, 2135, 897, 1809, 1363].map((time, index) => ({
  index,
  id: `P${index + 10}`,
  time,
  dead: index % 3 === 2,
  relapsed: index % 2 === 0,
  earlier: index % 2 === 0 ? 20 + 3 * index : time,
}));

const time = (patient) => patient.time;
const earlier = (patient) => patient.earlier;
const id = (patient) => patient.id;
const age = ({ index }) => 41 + 3 * index;
const status = (event, censored) => (patient) => (patient.dead ? event : censored);
const relapse = (event, censored) => (patient) => (patient.relapsed ? event : censored);
const ifDead = (otherwise) => (patient) => (patient.dead ? patient.time : otherwise);
const ifAlive = (otherwise) => (patient) => (patient.dead ? otherwise : patient.time);
const barcode = ({ index }) => `TCGA-ZZ-10${index + 10}`;
const accession = ({ index }) => `GSM10${index}`;
const varied = (events, censored) => (patient) => {
  const values = patient.dead ? events : censored;
  return values[patient.index % values.length];
};

/** Each column is a function of the patient. */
export const layouts = {
  'ICGC donors': {
    icgc_donor_id: id,
    donor_vital_status: status('deceased', 'alive'),
    disease_status_last_followup: relapse('relapse', 'complete remission'),
    donor_age_at_last_followup: age,
    donor_relapse_interval: (patient) => (patient.relapsed ? patient.earlier : ''),
    donor_survival_time: ifDead(''),
    donor_interval_of_last_followup: (patient) => patient.time - (patient.dead ? 30 : 0),
  },
  TARGET: {
    'TARGET USI': ({ index }) => `TARGET-40-PALF${index + 10}`,
    'Age at Diagnosis in Days': (patient) => 100 * age(patient),
    'First Event': relapse('Relapse', 'Censored'),
    'Event Free Survival Time in Days': earlier,
    'Vital Status': status('Dead', 'Alive'),
    'Overall Survival Time in Days': time,
    'Year of Last Follow Up': ({ index }) => 2000 + index,
  },
  'TCGA Clinical Data Resource': {
    bcr_patient_barcode: barcode,
    initial_pathologic_dx_year: ({ index }) => 2000 + index,
    birth_days_to: (patient) => -365 * age(patient),
    vital_status: status('Dead', 'Alive'),
    tumor_status: relapse('WITH TUMOR', 'TUMOR FREE'),
    last_contact_days_to: ifAlive('#N/A'),
    death_days_to: ifDead('#N/A'),
    new_tumor_event_type: relapse('Distant Metastasis', '#N/A'),
    new_tumor_event_dx_days_to: (patient) => (patient.relapsed ? patient.earlier : '#N/A'),
    OS: status(1, 0),
    'OS.time': time,
    PFI: relapse(1, 0),
    'PFI.time': earlier,
  },
  'TCGA Biotab': {
    bcr_patient_uuid: ({ index }) => `000000${index + 10}-aaaa-bbbb-cccc-000000000000`,
    bcr_patient_barcode: barcode,
    form_completion_date: ({ index }) => `2012-3-${index + 1}`,
    vital_status: status('Dead', 'Alive'),
    last_contact_days_to: (patient) => (patient.dead ? 12 : patient.time),
    death_days_to: ifDead('[Not Applicable]'),
    days_to_initial_pathologic_diagnosis: () => 0,
  },
  'METABRIC, where 1 is alive': {
    patient_id: ({ index }) => 2 * index,
    age_at_diagnosis: age,
    er_status: relapse('Positive', 'Negative'),
    overall_survival_months: time,
    overall_survival: status(0, 1),
    death_from_cancer: varied(['Died of Disease', 'Died of Other Causes'], ['Living']),
  },
  GSE39582: {
    geo_accession: accession,
    'age.at.diagnosis (year):ch1': age,
    'rfs.event:ch1': relapse(1, 0),
    'rfs.delay:ch1': earlier,
    'os.event:ch1': status(1, 0),
    'os.delay (months):ch1': time,
  },
  GSE30219: {
    geo_accession: accession,
    'age at surgery:ch1': age,
    'status:ch1': status('DEAD', 'ALIVE'),
    'follow-up time (months):ch1': time,
  },
  GSE32894: {
    geo_accession: accession,
    'dod_event_(yes/no):ch1': status('yes', 'no'),
    'time_to_dod_(months):ch1': time,
  },
  GSE39055: {
    geo_accession: accession,
    'recurrence:ch1': status('Y', 'N'),
    'time until first recurrence or latest follow-up (months):ch1': time,
    'death:ch1': relapse('Y', 'N'),
  },
  GSE78220: { geo_accession: accession, 'os (days):ch1': time, 'vital status:ch1': status('Dead', 'Alive') },
  GSE9782: { sample: id, pfs_time: earlier, pfs_event: relapse(1, 0), os_time: time, patient_died: status(1, 0) },
  'a melanoma series': {
    geo_accession: accession,
    'survival from primary melanoma (months):ch1': time,
    'patient last status:ch1': varied(
      ['Dead Melanoma', 'Dead Cause Unknown'],
      ['Alive NSR', 'Alive with Melanoma', 'Alive Status Unknown'],
    ),
  },
  'a prostate series': {
    geo_accession: accession,
    'biochemical relapse (bcr):ch1': status('Y', 'N'),
    'time to bcr (months):ch1': ifDead('NA'),
    'total follow up (months):ch1': (patient) => patient.time + (patient.dead ? 400 : 0),
  },
  GSE31210: {
    geo_accession: accession,
    'days before relapse/censor:ch1': earlier,
    'relapse:ch1': relapse('relapsed', 'not relapsed'),
    'days before death/censor:ch1': time,
    'death:ch1': status('dead', 'alive'),
    'smoking status:ch1': relapse('Ever-smoker', 'Never-smoker'),
  },
  GSE48075: {
    geo_accession: accession,
    'dss censor:ch1': varied(['uncensored', 'censored'], ['censored']),
    'os censor:ch1': status('uncensored', 'censored'),
    'survival (mo):ch1': time,
  },
  GSE25066: {
    geo_accession: accession,
    'age_years:ch1': age,
    'drfs_1_event_0_censored:ch1': status(1, 0),
    'drfs_even_time_years:ch1': time,
  },
  GSE29013: {
    geo_accession: accession,
    'death_time:ch1': time,
    'death_event:ch1': status(1, 0),
    'age.at.surgery:ch1': age,
  },
  GSE65858: { geo_accession: accession, 'os:ch1': time, 'os_event:ch1': status('TRUE', 'FALSE') },
  GSE88770: { geo_accession: accession, 'drfs_event:ch1': status('Yes', 'No'), 'drfs_or_last_contact_years:ch1': time },
  GSE157011: { geo_accession: accession, 'os_event:ch1': status(1, 0), 'os_mo:ch1': time },
  'a lung series': { geo_accession: accession, 'followup time (months)': time, 'death (1=dead,0=alive)': status(1, 0) },
  'an ovarian series': {
    geo_accession: accession,
    status: () => 'Public on Jan 01 2012',
    'os (m)': time,
    'death (1)': status(1, 0),
    'surgery status': relapse('optimal', 'suboptimal'),
  },
  'futime and fustat': { id, futime: time, fustat: status(1, 0) },
};

/** Tables that do not say which way their flag goes, or which column it is. */
export const openLayouts = {
  'a series whose censored are the dead': {
    geo_accession: accession,
    'os censored:ch1': status(1, 0),
    'os time:ch1': time,
  },
  'a fibrosis series': {
    geo_accession: accession,
    'composite_end_point:ch1': status(1, 0),
    'survival (months):ch1': time,
  },
};

export const rowsOf = (layout) => [
  Object.keys(layout),
  ...patients.map((patient) => Object.values(layout).map((cell) => cell(patient))),
];
