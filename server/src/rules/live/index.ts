import type { Rule } from '../rule';
import { highCapacity } from './high-capacity';
import { unsavedFacts } from './unsaved-facts';

export const liveRules: readonly Rule[] = [highCapacity, unsavedFacts];
