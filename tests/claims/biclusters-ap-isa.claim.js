import { biclusterClaim } from './support/biclusters.js';

export default biclusterClaim('ap-isa', 'AP-ISA');
