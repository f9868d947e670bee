// What a folder of web/analyses declares in its definition.ts. Every front end loads these, so they import no view.
import type { BuiltInName } from '../engine/builtins.ts';
import type { CommandName } from '../engine/engine.ts';
import type { ColumnSummary, FileRole } from '../engine/generated/commands.ts';
import type { Reference } from '../engine/pipeline.ts';
import type { Analysis, GroupSource, Options, Study } from './study.ts';

/** An analysis by what it is. It stands for the study's own if there is one, and else for one with the defaults. */
export type Wanted<Name extends CommandName = CommandName> = Omit<Analysis, 'id' | 'command'> & { command: Name };

export interface PlanContext {
  study: Study;
  analysis: Analysis;
  options: Options;
  /** Whether files of a role are loaded. */
  has(role: FileRole): boolean;
  builtIn(name: BuiltInName): Reference;
  /** A field of the result of the study's analysis of that command; undefined if that cannot run. */
  resultOf(command: CommandName, field: string): Reference | undefined;
}

/** What the plan needs to know of a command beyond its declaration in C++. Most commands need none of it. */
export interface Method {
  /** It finds groups, in this field of its result. Every view of groups then offers them, lowest rank first. */
  groups?: { label: string; field: string; rank: number };
  /** The field of its result that holds variables. */
  variables?: string;
  /** What it can work from, of which it takes one: by default the first that is at hand. */
  sources?: (FileRole | BuiltInName)[];
  /** Options and inputs that are dropped when the source changes. */
  ofSource?: string[];
  /** Options that name a group, and so do not carry over to other groups. */
  ofGroups?: string[];
  /** The command that it goes on from. It takes the options that both have, but for its `own`. */
  follows?: { command: CommandName; own?: string[] };
  /** Inputs in place of, or beside, those that follow from their names. */
  inputs?(context: PlanContext): Record<string, unknown>;
  /** Why it cannot run yet, if so. */
  lacks?(context: PlanContext): string | undefined;
}

/** What each page has open: its tab, its chosen row. No result depends on it. */
export type ViewState = Readonly<Record<string, string>>;

export interface Situation {
  view: ViewState;
  /** The groups that the pages of groups are looking at. */
  groups: GroupSource | undefined;
  columns: ColumnSummary[];
  hasOutcome: boolean;
  /** Each method that finds groups. */
  methods: Wanted[];
  idOf(wanted: Wanted): string;
}

export const sections = ['Cohort', 'Methods', 'Groups', 'Take away'] as const;

export interface Page {
  /** Its view is view.ts in the folder of this name, which defines <exprism-ID-view>. */
  id: string;
  title: string;
  /** One line on what the page is for. */
  purpose: string;
  /** Its part of the manual: an address within it, as in methods/risk.html#the-model. */
  manual: string;
  section: (typeof sections)[number];
  /** Its place in the section. */
  rank: number;
  /** The element that shows it on another site. */
  embed?: string;
  /** A clinical table is enough for it. */
  clinicalOnly?: true;
  /** The analyses that opening it adds to the study, and so to the report. Its main one comes first. */
  shows?(situation: Situation): (Wanted | false | undefined)[];
}

export type Methods = Partial<Record<CommandName, Method>>;

export interface Definition {
  page?: Page;
  methods?: Methods;
}

export interface Definitions {
  pages: Page[];
  methods: Methods;
}
