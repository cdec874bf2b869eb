// The build makes this a bundle of its own, so that only drawing a graph loads the layout library.
export { graphlib, layout } from '@dagrejs/dagre';
