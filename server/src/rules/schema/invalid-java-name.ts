import { isJavaName } from '../../syntax/scalars';
import { isCertain } from '../../sources/flux/topology';
import { child, headOf, stringOf } from '../../syntax/nodes';
import { quote } from '../../words/phrases';
import { didYouMean } from '../../words/spelling';
import type { Rule } from '../rule';
import { replacementFix } from '../text-fixes';

export const invalidJavaName: Rule = {
  name: 'invalid-java-name',
  severity: 'error',
  summary: 'A class, method or property has a name that Java cannot have.',
  why: 'Flux looks the text up as it is, so a stray space, quote or slash fails whatever is on the classpath.',
  bad: { bolt: 'className: "com.acme.EnrichBolt "' },
  good: { bolt: 'className: "com.acme.EnrichBolt"' },
  *flux(flux) {
    for (const definition of flux.definitions) {
      if (!isCertain(flux, definition)) continue;
      for (const { via, method, at } of definition.calls) {
        if (method !== undefined && !isJavaName(method))
          yield {
            at: headOf(at),
            message: `${quote(stringOf(at) ?? '')} is not the name of a Java ${via === 'property' ? via : 'method'}.`,
          };
      }
      const { className, node } = definition;
      const value = child(node, 'className');
      if (!value || className === undefined || isJavaName(className)) continue;
      const tidied = className.trim().replaceAll('/', '.');
      const suggestion = isJavaName(tidied) ? tidied : undefined;
      yield {
        at: value.span,
        message: `${quote(className)} is not a Java class name.${didYouMean(suggestion)}`,
        fixes: () => [replacementFix(value, suggestion)],
      };
    }
  },
};
