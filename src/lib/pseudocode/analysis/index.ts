export { dataNames, usesDivision, type DataName } from './data';
export { proposeIndentation } from './indentation';
export { warningsOf } from './warnings';
