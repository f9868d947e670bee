import { largeJob } from './isa-grid-large.js';

// It seeks flat blocks, of which the simulation has none that beats chance; the job cheng-church checks its answers.
export default { ...largeJob('cc', 'Cheng-Church', 5), check: undefined };
