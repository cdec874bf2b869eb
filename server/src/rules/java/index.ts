import { ambiguousOverload } from './ambiguous-overload';
import { truncatedNumber } from './truncated-number';
import { unboundCall } from './unbound-call';
import { unknownClass } from './unknown-class';
import { unreadableClasspath } from './unreadable-classpath';
import { wrongClassKind } from './wrong-class-kind';

/** A damaged class file is found only when another rule asks for it, so the rule that reports it comes last. */
export const javaRules = [ambiguousOverload, truncatedNumber, unboundCall, unknownClass, wrongClassKind, unreadableClasspath];
