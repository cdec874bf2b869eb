import { secretArgumentsOf } from '../java/secret-arguments';
import { secretFlowOf } from '../secrets/flow';
import { Secrets, secretsOf } from '../secrets/secrets';
import type { Analysis } from '../sources/analysis';
import { kindOf } from '../sources/detect';
import { memoized } from '../syntax/memo';
import type { SourceFile } from '../syntax/source';
import type { Substitutions } from '../syntax/substitution';
import { parseYaml } from '../syntax/yaml';
import { FileIndex } from './file-index';

const UNFILLED: Substitutions = { properties: undefined, environment: undefined, dialect: 'either' };

/** For views that list values: with the secrets that only a class file, or another file's use of a property, gives away. */
export const allSecretsOf = memoized((analysis: Analysis): Secrets => {
  const { file, project, context, documents } = analysis;
  const others = context.filter ? FileIndex.of(project.listingNear(file.path), project).filesWithPlaceholders : [];
  const properties = [...others].flatMap((other) =>
    documents.some((own) => own.file.path === other.path) ? [] : secretPropertiesOf(other),
  );
  const values = secretArgumentsOf(analysis);
  return values.length + properties.length > 0 ? new Secrets(analysis, { values, properties }) : secretsOf(analysis);
});

/** Where a placeholder stands does not depend on what fills it, so one reading serves every profile. */
const secretPropertiesOf = memoized((file: SourceFile): readonly string[] =>
  kindOf(file) === 'flux' ? [...secretFlowOf([parseYaml(file, UNFILLED)]).properties] : [],
);
