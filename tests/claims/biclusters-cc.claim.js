import { biclusterClaim } from './support/biclusters.js';

export default biclusterClaim('cc', 'Cheng-Church', { findsShifts: false });
