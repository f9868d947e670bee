import { biclusterClaim } from './support/biclusters.js';

export default biclusterClaim('consensus', 'consensus');
