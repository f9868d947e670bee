// Runs in a new page, in any browser. Its engine is warmed up as the application's is while the user chooses files.
import { createEngine, warmUp } from '../../dist/site/browser.js';
import { measure } from './measure.js';

export async function measureFirstCall({ name, threads }, files = {}) {
  const { default: job } = await import(`./jobs/${name}.js`);
  const engine = await createEngine({ threads });
  await warmUp(engine);
  return measure(job, engine, files, { firstOnly: true });
}
