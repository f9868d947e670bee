import { close } from '../agreement.js';
import { countFiles } from '../counts-cohort.js';
import { joinedInputs } from '../outcome-cohort.js';

const asCamera = { by: 'arm', group: 'b', method: 'camera', paired: false, voom: false, confirm: false };

export default {
  title: 'Ranked enrichment of GO Biological Process, 20,000 x 200',
  files: async (make) => ({ ...(await countFiles(make, 20_000)), sets: make.shipped('go-bp.gmt.gz') }),
  async prepare(context) {
    const { inputs } = await joinedInputs(context);
    const { cohort } = await context.engine.run('prepare', { cohort: inputs.cohort });
    return { inputs: { cohort, geneSets: await context.read('sets') } };
  },
  run: ({ engine, inputs }) => engine.run('enrich', inputs, asCamera),
  answer: ({ groups: [{ significant, sets }] }) => [significant, sets.slice(0, 25).map(({ p }) => Math.log(p))],
  agrees: close,
  peers: [{ name: 'R limma camera', script: 'camera.R', target: 5, debian: true, needs: ['r-bioc-edger'] }],
};
