export interface Check {
  kind: string;
  values?: string[] | Check[];
  zero?: true;
  entries?: Check[];
  keys?: Check[];
  validator?: string;
}

/** An annotation as DumpConfig prints it, with classes given by their simple names. */
export interface Annotation {
  name?: string;
  validatorClass?: string;
  type?: string;
  keyType?: string;
  valueType?: string;
  acceptedValues?: string[];
  includeZero?: boolean;
  entryValidatorClasses?: string[];
  keyValidatorClasses?: string[];
  valueValidatorClasses?: string[];
}

const plainKinds: Record<string, string> = {
  IntegerValidator: 'integer',
  LongValidator: 'long',
  NumberValidator: 'number',
  BooleanValidator: 'boolean',
  NotNullValidator: 'notNull',
  PowerOf2Validator: 'powerOf2',
  StringOrStringListValidator: 'stringOrStringList',
  NoDuplicateInListValidator: 'noDuplicates',
  ImplementsClassValidator: 'className',
  DerivedTypeValidator: 'className',
};

function checksOfType(type?: string): Check[] {
  switch (type) {
    case 'Object':
      return [];
    case 'String':
    case 'Number':
    case 'Boolean':
      return [{ kind: type.toLowerCase() }];
    case 'Map':
      return [{ kind: 'map', keys: [], values: [] }];
    case 'List':
      return [{ kind: 'list', entries: [] }];
    default:
      throw new Error(`No kind of check stands for the Java type ${type}`);
  }
}

const checksOfValidators = (names: string[] = []) => names.flatMap((validatorClass) => checksOf({ validatorClass }));

/** Goes by the validator that Storm would run, since the annotations' own names changed between versions. */
export function checksOf(annotation: Annotation): Check[] {
  const validator = annotation.validatorClass;
  switch (validator) {
    case undefined:
      return [];
    case 'SimpleTypeValidator':
      return checksOfType(annotation.type);
    case 'StringValidator': {
      const values = annotation.acceptedValues?.filter((value) => value !== '');
      return [values?.length ? { kind: 'string', values } : { kind: 'string' }];
    }
    case 'PositiveNumberValidator':
      return [annotation.includeZero ? { kind: 'positive', zero: true } : { kind: 'positive' }];
    case 'ListEntryTypeValidator':
      return [annotation.type === 'String' ? { kind: 'stringList' } : { kind: 'list', entries: checksOfType(annotation.type) }];
    case 'ListEntryCustomValidator':
      return [{ kind: 'list', entries: checksOfValidators(annotation.entryValidatorClasses) }];
    case 'MapEntryTypeValidator':
      return [{ kind: 'map', keys: checksOfType(annotation.keyType), values: checksOfType(annotation.valueType) }];
    case 'MapEntryCustomValidator':
      return [
        {
          kind: 'map',
          keys: checksOfValidators(annotation.keyValidatorClasses),
          values: checksOfValidators(annotation.valueValidatorClasses),
        },
      ];
    default:
      return [validator in plainKinds ? { kind: plainKinds[validator] } : { kind: 'custom', validator }];
  }
}
