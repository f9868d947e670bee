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

const on = (days, spell) => (patient) =>
  days(patient) === '' ? '' : spell(new Date(Date.UTC(2010, patient.index, 15 + days(patient))));
const iso = (date) => date.toJSON().slice(0, 10);
const gb = (o) => (date) => date.toLocaleDateString('en-GB', { timeZone: 'UTC', ...o });
const zero = () => 0;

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
  curatedOvarianData: {
    sample: id,
    days_to_tumor_recurrence: earlier,
    recurrence_status: relapse('recurrence', 'norecurrence'),
    days_to_death: time,
    vital_status: status('deceased', 'living'),
    os_binary: relapse('short', 'long'),
  },
  MetaGxBreast: { sample: id, dmfs_days: time, dmfs_status: status('deceased_or_recurrence', 'living_norecurrence') },
  genefu: { samplename: id, 't.dmfs': earlier, 'e.dmfs': relapse(1, 0), 't.os': time, 'e.os': status(1, 0) },
  GSE2990: { geo_accn: accession, 'event.rfs': status(1, 0), 'time.rfs': time },
  GSE10846: {
    geo_accession: accession,
    'Follow up status': status('DEAD', 'ALIVE'),
    'Follow up years': time,
    'ECOG performance status': ({ index }) => index % 3,
  },
  "Xena's older matrices": {
    sampleID: barcode,
    _EVENT: status(1, 0),
    _OS: time,
    _OS_IND: status(1, 0),
    _OS_UNIT: () => 'days',
    _RFS: earlier,
    _RFS_IND: relapse(1, 0),
    _TIME_TO_EVENT: time,
  },
  "cBioPortal's download": {
    'Study ID': () => 'coad',
    'Patient ID': barcode,
    'Sample ID': (patient) => `${barcode(patient)}-01`,
    'Diagnosis Age': age,
    'Last Alive Less Initial Pathologic Diagnosis Date Calculated Day Value': () => 0,
    'Disease Free (Months)': earlier,
    'Disease Free Status': relapse('1:Recurred/Progressed', '0:DiseaseFree'),
    'Months of disease-specific survival': time,
    'Disease-specific Survival status': status('1:DEAD WITH TUMOR', '0:ALIVE OR DEAD TUMOR FREE'),
    'Overall Survival (Months)': time,
    'Overall Survival Status': status('1:DECEASED', '0:LIVING'),
  },
  LinkedOmics: {
    attrib_name: id,
    years_to_birth: age,
    overall_survival: time,
    status: status(1, 0),
    overallsurvival: (patient) => `${patient.time},${Number(patient.dead)}`,
  },
  CoMMpass: {
    PUBLIC_ID: id,
    deathdy: ifDead(''),
    lstalive: time,
    ttcos: time,
    censos: status(1, 0),
    ttcpfs: earlier,
    censpfs: relapse(1, 0),
  },
  'SCAN-B': {
    geo_accession: accession,
    'overall survival days:ch1': time,
    'overall survival event:ch1': status(1, 0),
    'er status:ch1': relapse(1, 0),
  },
  'van de Vijver': {
    SampleID: id,
    Posnodes: relapse('y', 'n'),
    EVENTmeta: relapse(1, 0),
    EVENTdeath: status(1, 0),
    TIMEsurvival: time,
    TIMErecurrence: earlier,
  },
  'Beat AML': {
    dbgap_subject_id: id,
    ageAtDiagnosis: age,
    vitalStatus: status('Dead', 'Alive'),
    overallSurvival: time,
    causeOfDeath: status('Dead-Disease', 'Alive'),
    responseDurationToInductionTx: earlier,
  },
  GLASS: {
    case_barcode: id,
    case_age_diagnosis_years: age,
    case_vital_status: status('dead', 'alive'),
    case_overall_survival_mo: time,
  },
  GlioVis: { Sample: id, Recurrence: relapse('Recurrent', 'Primary'), survival: time, status: status(1, 0) },
  SEER: {
    'Patient ID': id,
    'Year of diagnosis': ({ index }) => 2000 + index,
    'Survival months': time,
    'Survival months flag': () => 'Complete dates are available',
    'Vital status recode (study cutoff used)': status('Dead', 'Alive'),
  },
  "R's gbsg": { pid: id, age, rfstime: time, status: status(1, 0) },
  'the Human Protein Atlas': { Sample: id, 'Living days': time, Status: status('dead', 'alive') },
  "ArrayExpress's SDRF": {
    'Source Name': id,
    'Characteristics[age]': age,
    'Unit[time unit]': () => 'year',
    'Characteristics[overall survival]': time,
    'Characteristics[event death]': status(1, 0),
  },
  CPTAC: {
    case_id: id,
    'Overall survival, days': time,
    'Survival status (1, dead; 0, alive)': status(1, 0),
    'Recurrence-free survival, days': earlier,
    'Recurrence status (1, yes; 0, no)': relapse(1, 0),
  },
  'a melanoma trial': {
    Patient: id,
    'Dead/Alive (Dead = True)': status('TRUE', 'FALSE'),
    'Time to Death (weeks)': time,
  },
  GSE14520: {
    LCS_ID: id,
    'Survival status': status(1, 0),
    'Survival months': time,
    'Recurr status': relapse(1, 0),
    'Recurr months': earlier,
  },
  GSE17538: {
    geo_accession: accession,
    'overall_event (death from any cause):ch1': status('death', 'no death'),
    'dfs_event (disease free survival; cancer recurrence):ch1': relapse('recurrence', 'no recurrence'),
    'overall survival follow-up time:ch1': time,
    'dfs_time:ch1': earlier,
  },
  GSE4922: {
    'INDEX (ID)': id,
    'DFS TIME (yrs)': time,
    'DFS EVENT (0=censored; 1=event defined as any type of recurrence (local, regional or distant) or death from breast cancer)':
      status(1, 0),
  },
  GSE68465: {
    geo_accession: accession,
    vital_status: status('Dead', 'Alive'),
    months_to_first_progression: earlier,
    mths_to_last_clinical_assessment: (patient) => patient.time - 9,
    months_to_last_contact_or_death: time,
  },
  REDCap: {
    record_id: id,
    date_dx: ({ index }) => `2010-${index + 1}-05`,
    date_last_fu: ({ index, time }) => new Date(Date.UTC(2010, index, 5 + time)).toJSON().slice(0, 10),
    dead_yn: status(1, 0),
  },
  TIMER: { id, OS: time, 'OS.Event': status(1, 0), PFS: earlier, 'PFS.Event': relapse(1, 0) },
  'dates of death and last seen': {
    id,
    'Date of surgery': on(zero, gb()),
    'Date of death': on(ifDead(''), gb()),
    'Date last seen': on(ifAlive(''), gb()),
  },
  'DOD and DOLF': {
    id,
    DOB: () => '1950-01-01',
    DateDx: on(zero, iso),
    DOD: on(ifDead(''), iso),
    LastFU: on(time, iso),
  },
  'GENIE BPC': {
    record_id: id,
    os_dx_status: status(1, 0),
    tt_os_dx_days: time,
    tt_os_dx_mos: (p) => p.time / 30.4,
    pfs_i_adv_status: relapse(1, 0),
    tt_pfs_i_adv_days: earlier,
  },
  Hartwig: {
    sampleId: id,
    biopsyDate: on(zero, iso),
    deathDate: on(ifDead('NULL'), (d) => (Number.isNaN(+d) ? 'NULL' : iso(d))),
    lastFollowUpDate: on(ifAlive(''), iso),
  },
  PDC: {
    case_submitter_id: id,
    vital_status: status('Dead', 'Alive'),
    days_to_death: ifDead(''),
    days_to_last_follow_up: time,
    days_to_last_known_disease_status: earlier,
    days_to_recurrence: (p) => (p.relapsed ? p.earlier : ''),
  },
  'TCGAbiolinks papers': {
    barcode,
    paper_vital_status: status('Dead', 'Alive'),
    paper_days_to_death: ifDead('NA'),
    paper_days_to_last_followup: ifAlive('NA'),
  },
  Ceccarelli: { Case: barcode, 'Survival (months)': time, 'Vital status (1=dead)': status(1, 0) },
  REMBRANDT: { SUBJECT_ID: id, OVERALL_SURVIVAL_MONTHS: time, EVENT_OS: status('EVENT', 'CENSORING') },
  'Liu 2019': { id, PFS: earlier, progressed: relapse(1, 0), OS: time, dead: status(1, 0) },
  Gide: {
    'Patient no.': id,
    'Progression Free Survival (Days)': earlier,
    Progressed: relapse('Yes', 'No'),
    'Overall Survival (Days)': time,
    'Last Followup Status': status('Dead', 'Alive'),
  },
  Schmitz: {
    'dbGaP subject ID': id,
    'Status at Follow_up_ 0 Alive_ 1 Dead': status(1, 0),
    'Follow_up Time _yrs': time,
    'Progression_Free Survival _PFS_ Status_ 0 No Progressoin_ 1 Progression': relapse(1, 0),
    'Progression_Free Survival _PFS_ Time _yrs': earlier,
  },
  GSE24080: {
    PATID: id,
    EFS_TIME_JUN2008: earlier,
    EFS_CENSOR_JUN2008: relapse(1, 0),
    OS_TIME_JUN2008: time,
    'OS_CENSOR (1=death)_JUN2008': status(1, 0),
  },
  SEQC: { id, efs_day: earlier, efs_bin: relapse(1, 0), os_day: time, os_bin: status(1, 0) },
  GSE1456: { id, SURV_RELAPSE: earlier, RELAPSE: relapse(1, 0), SURV_DEATH: time, DEATH_BC: status(1, 0) },
  GSE3494: {
    'INDEX (ID)': id,
    'DSS TIME (Disease-Specific Survival Time in years)': time,
    'DSS EVENT (Disease-Specific Survival EVENT; 1=death from breast cancer, 0=alive or censored )': status(1, 0),
  },
  GSE72094: {
    id,
    vital_status: status('Dead', 'Alive'),
    survival_time_in_days: time,
    kras_status: relapse('Mut', 'WT'),
  },
  GSE37745: {
    id,
    dead: status('yes', 'no'),
    'days to determined death status': time,
    recurrence: relapse('yes', 'no'),
    'days to recurrence / to last visit': earlier,
  },
  GSE42568: {
    id,
    'relapse free survival time_days': earlier,
    'relapse free survival event': relapse(1, 0),
    'overall survival time_days': time,
    'overall survival event': status(1, 0),
  },
  GSE20685: {
    id,
    'follow_up_duration (years)': time,
    event_death: status(1, 0),
    event_metastasis: relapse(1, 0),
    'time_to_metastasis (years)': (p) => (p.relapsed ? p.earlier : 'NA'),
  },
  GSE13507: {
    id,
    'overall survival': status('death', 'survival'),
    'cancer specific survival': relapse('death', 'survival'),
    'survival month': time,
  },
  'MSK-IMPACT': {
    PATIENT_ID: id,
    VITAL_STATUS: status('DECEASED', 'ALIVE'),
    OS_MONTHS: time,
    OS_STATUS: status('DECEASED', 'LIVING'),
  },
  'KM plotter': {
    AffyID: id,
    RFS_event: relapse(1, 0),
    RFS_time: earlier,
    'Death_event (1=death)': status(1, 0),
    Death_time: time,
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
  'CheckMate, whose CNSR is the event': {
    SUBJID: id,
    PFS: earlier,
    PFS_CNSR: relapse(1, 0),
    OS: time,
    OS_CNSR: status(1, 0),
  },
  IMvigor210: { id, binaryResponse: relapse('SD/PD', 'CR/PR'), os: time, censOS: status(1, 0) },
  "R's rotterdam": {
    pid: id,
    year: ({ index }) => 1980 + index,
    rtime: earlier,
    recur: relapse(1, 0),
    dtime: time,
    death: status(1, 0),
  },
  'SAS dates': {
    USUBJID: id,
    RANDDT: on(zero, (d) =>
      gb({ day: '2-digit', month: 'short', year: 'numeric' })(d)
        .replaceAll(' ', '')
        .replace('Sept', 'Sep')
        .toUpperCase(),
    ),
    DTHDT: on(ifDead(''), iso),
    LSTALVDT: on(time, iso),
    DTHFL: status('Y', ''),
  },
  'a flag that is blank for the living': { id, os_months: time, death: status('Y', '') },
  'a 1 that is blank for the living': { id, os_months: time, died: status(1, '') },
  GSE14333: { id, DFS_Time: time, DFS_Cens: status(0, 1) },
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
