import type { RelationMethod } from '../../engine/generated/commands.ts';

export const testNames: Record<RelationMethod, string> = {
  spearman: "Spearman's test",
  wilcoxon: "Wilcoxon's rank-sum test",
  'kruskal-wallis': 'the Kruskal-Wallis test',
  fisher: "Fisher's test",
  'chi-squared': 'the chi-squared test',
};
