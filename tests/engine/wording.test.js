// The page speaks of its controls: codes and flags belong to recipes and the command line.
import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { namedChoices } from '../../web/engine/choice-names.ts';
import { catalogue } from '../../web/engine/generated/catalogue.ts';
import { useCli } from './support/cli.js';

const cli = useCli();

// Only a benchmark runs that command.
const { consensusWithout, ...offered } = catalogue;
const options = Object.values(offered).flatMap((command) => command.options);

test('every choice of every menu has a name of its own', () => {
  const menus = options.filter(({ choices }) => choices);
  expect(menus.length).toBeGreaterThan(50);
  for (const option of menus) {
    const named = namedChoices(option);
    expect(
      named.filter(([value, name]) => name === value || !/^[A-Z]/.test(name)),
      option.name,
    ).toEqual([]);
    expect(new Set(named.map(([, name]) => name)).size, option.name).toBe(named.length);
  }
});

test("the core's sentences name no flag, and no option by its code", () => {
  const codes = options.map(({ name }) => name).filter((name) => /[A-Z]/.test(name));
  const jargon = new RegExp(`(^| )--[a-z]|\\b(${codes.join('|')})\\b|\\bin the options? `);
  const sentences = globSync('core/**/*.{h,cpp}').flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/\/\/.*|'\\?.'|"(?:[^"\\\n]|\\.)*"/g)]
      .map(([token]) => token)
      .filter((token) => token.startsWith('"') && token.includes(' ')),
  );
  expect(sentences.length).toBeGreaterThan(1000);
  expect(sentences.filter((sentence) => jargon.test(sentence))).toEqual([]);
});

test('the help under a control names no choice by its code', () => {
  // The values that are no words of English.
  const codes = /\b(las|cc|ssvd|isa|sparse-bc|er-balanced|keep-all|set-aside|within-sample)\b/;
  expect(options.map(({ help }) => help).filter((help) => codes.test(help))).toEqual([]);
});

test('the command line adds the flag to a control that an error names', () => {
  expect(cli.fail('affinity-propagation', 'golub', '--clusters', '3', '--preference=-1')).toContain(
    '"Clusters" (--clusters) or "Preference" (--preference)',
  );
});
