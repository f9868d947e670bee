import { builtIns } from '../../../engine/builtins.ts';
import { counted, listed, number } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';
import { evidenceTable } from '../tables.ts';

export const namingMethods =
  "Names come from hypergeometric tests of each group's first genes against a model-labelled vocabulary and MSigDB's Hallmark and positional sets, at a Bonferroni-corrected p < 0.01; without such evidence a name lists the lead genes.";

export const namingCitations = [builtIns['msigdb-hallmark'].citation];

export const presenter: Presenter<'nameGroups'> = {
  title: 'Names of groups',
  summary({ result: { names } }) {
    const topics = names.flatMap(({ topic }) => topic ?? []);
    const which = topics.length > 0 ? `: ${listed([...new Set(topics)])}` : '';
    return `Of ${counted(names.length, 'group')}, ${number(topics.length)} can be named after known biology${which}.`;
  },
  methods: () => namingMethods,
  citations: () => namingCitations,
  tables({ result: { names }, inputs: { groups = [] } }) {
    const named = names.map((naming, index) => ({ name: groups[index]?.name ?? '', naming }));
    return [
      {
        name: 'names',
        title: 'What each group reads as',
        columns: [{ label: 'Group', format: 'group' }, 'Reads as', 'Kind', 'Lead genes'],
        rows: named.map(({ name, naming }) => [name, naming.name, naming.kind, naming.leadGenes]),
      },
      evidenceTable(named),
    ];
  },
  figures: () => [],
};
