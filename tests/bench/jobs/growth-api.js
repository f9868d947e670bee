import { analyses, growthJob } from '../growth.js';

export default growthJob({
  through: 'the API',
  cases: analyses,
  async atSize(files, { engine }) {
    const all = {
      cohort: (await engine.read(files.cohort)).cohort,
      clinical: (await engine.read(files.clinical)).table,
      geneSets: (await engine.read(files.geneSets)).geneSets,
      groups: JSON.parse(await files.groups.text()),
    };
    return async (command, names, options) => {
      const inputs = Object.fromEntries(names.map((name) => [name, all[name]]));
      await engine.release(await engine.run(command, inputs, options));
    };
  },
});
