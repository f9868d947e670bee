import { biclusterClaim } from './support/biclusters.js';

export default biclusterClaim('sparse-bc', 'sparse biclustering');
