import type { Analysis } from '../model/analysis';
import { kindOf, YAML_NAME } from '../model/detect';
import { readFluxDocument } from '../model/document';
import { secretFlowOf } from '../model/secret-flow';
import { Secrets, secretsOf } from '../model/secrets';
import { memoized } from '../syntax/memo';
import { secretArgumentsOf } from './java/secret-arguments';

/** For views that list values: with the secrets that only a class file gives away. */
export const allSecretsOf = memoized((analysis: Analysis): Secrets => secretsWith(analysis, []));

/** Also with the properties that another file uses as secrets. It reads the project, so it is for views that are asked for. */
export function projectSecretsOf(analysis: Analysis): Secrets {
  const { file, project, context, documents } = analysis;
  const properties = (context.filter ? project.filesNear(file.path, YAML_NAME) : []).flatMap((path) => {
    const other = documents.some((document) => document.file.path === path) ? undefined : project.read(path);
    return other?.text.includes('${') && kindOf(other) === 'flux'
      ? [...secretFlowOf([readFluxDocument(other, context)]).properties]
      : [];
  });
  return secretsWith(analysis, properties);
}

function secretsWith(analysis: Analysis, properties: readonly string[]): Secrets {
  const values = secretArgumentsOf(analysis);
  return values.length + properties.length > 0 ? new Secrets(analysis, { values, properties }) : secretsOf(analysis);
}
