import { isCertain } from '../../model/flux';
import { child } from '../../syntax/nodes';
import { didYouMean, quote } from '../../syntax/words';
import { replacementFix } from '../common';
import type { Rule } from '../rule';

const BINARY_NAME = /^[\p{L}_$][\p{L}\p{N}_$]*(?:\.[\p{L}_$][\p{L}\p{N}_$]*)*$/u;

export const invalidClassName: Rule = {
  name: 'invalid-class-name',
  severity: 'error',
  summary: 'A className cannot be the name of a Java class.',
  why: 'Flux passes the text to Class.forName as it is, so a stray space, quote or slash fails with a ClassNotFoundException.',
  bad: { top: 'components:\n  - id: "pool"\n    className: "com.acme.Pool "' },
  good: { top: 'components:\n  - id: "pool"\n    className: "com.acme.Pool"' },
  *flux(flux) {
    for (const definition of flux.definitions) {
      const { className, node } = definition;
      const value = child(node, 'className');
      if (!value || className === undefined || BINARY_NAME.test(className) || !isCertain(flux, definition)) continue;
      const tidied = className.trim().replaceAll('/', '.');
      const suggestion = BINARY_NAME.test(tidied) ? tidied : undefined;
      yield {
        at: value.span,
        message: `${quote(className)} is not a Java class name.${didYouMean(suggestion)}`,
        fixes: () => [replacementFix(value, suggestion)],
      };
    }
  },
};
