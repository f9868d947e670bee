import { largeJob } from './isa-grid-large.js';

export default largeJob('cc', 'Cheng-Church', 5);
