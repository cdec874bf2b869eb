// validators.js is compiled from schemas/ by scripts/build.mjs, so that ajv is not loaded at run time.
import type { ValidateFunction } from 'ajv';

export const flux: ValidateFunction;
export const spoutConfig: ValidateFunction;
export const sensor: ValidateFunction;
export const indexing: ValidateFunction;
export const settings: ValidateFunction;
