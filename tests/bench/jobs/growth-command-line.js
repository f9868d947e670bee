import { kebab } from '../../../web/engine/names.ts';
import { analyses, growthJob } from '../growth.js';
import { inCommandLine } from '../runners.js';

export default growthJob({
  through: 'the command line',
  nodeOnly: true,
  cases: analyses,
  atSize:
    (files, { engine }) =>
    (command, [operand, ...others], options = {}) => {
      const given = [...others.map((name) => [name, files[name].path]), ...Object.entries(options)];
      const flags = given.flatMap(([name, value]) => [`--${kebab(name)}`, String(value)]);
      inCommandLine([kebab(command), files[operand].path, ...flags], engine.threads);
    },
});
