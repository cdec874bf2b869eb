export { readPartitions } from './kafka';
export { TopologyPoller } from './poller';
export { StormUi } from './storm-ui';
