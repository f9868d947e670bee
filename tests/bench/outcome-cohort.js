// A simulated cohort with survival, for the screen and the risk model.

export function generator(seed) {
  let state = seed;
  const uniform = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  return { uniform, normal: () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform()) };
}

/** Each gene follows one of 20 hidden factors, of which three move the hazard. */
export function outcomeFiles(make, genes, patients) {
  const { uniform, normal } = generator(1);
  const factors = Array.from({ length: patients }, () => Array.from({ length: 20 }, normal));
  const rows = factors.map(([first, second, third], patient) => {
    const age = Math.round(60 + 10 * normal());
    const failure =
      (-3000 * Math.log(uniform())) / Math.exp(0.5 * first - 0.4 * second + 0.3 * third + (age - 60) / 30);
    const time = Math.min(failure, 4000 * uniform());
    return `P${patient}\t${Math.ceil(time)}\t${Number(time === failure)}\t${age}\n`;
  });
  return {
    clinical: make.text(`outcomes-${patients}.tsv`, function* () {
      yield `sample\tos_days\tos_event\tage\n${rows.join('')}`;
    }),
    expression: make.text(`outcome-genes-${genes}-${patients}.tsv`, function* () {
      yield `gene\t${factors.map((_, patient) => `P${patient}`).join('\t')}\n`;
      for (let gene = 0; gene < genes; gene++) {
        yield `G${gene}\t${factors.map((own) => (8 + 0.6 * own[gene % 20] + normal()).toFixed(3)).join('\t')}\n`;
      }
    }),
  };
}

export async function joinedInputs({ engine, read }) {
  const joining = { cohort: await read('expression'), tables: [await read('clinical')] };
  const { cohort, clinical } = await engine.run('join', joining);
  return { inputs: { cohort, clinical } };
}
