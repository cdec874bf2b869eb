import { DiagnosticSeverity, DiagnosticTag, type Diagnostic } from 'vscode-languageserver/node';
import { distinct, fullMessage, type Distinct } from '../lint/distinct';
import { findingsFor } from '../lint/run';
import type { Outbox } from './outbox';
import { CHECKED } from './protocol';
import { ruleLink } from './rule-link';
import { rangeOfSpan, Session } from './session';

const LEVELS = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

/** The request that an editor sends right behind an edit goes first. A slow check also waits for a pause in typing. */
const MIN_DELAY_MS = 3;
const MAX_DELAY_MS = 200;

const NOT_CHECKED: Diagnostic = {
  range: { start: { line: 0, character: 0 }, end: { line: 1, character: 0 } },
  severity: DiagnosticSeverity.Warning,
  source: 'storm-flux',
  message: "Not checked: reading this file failed, which is a fault in storm-flux. The server's log has the details.",
};

/** The findings of all open files, with those in the files that they include. */
export function openFindings(session: Session, onFailure?: (path: string) => void): Distinct[] {
  return distinct(
    session.openPaths.flatMap((path) => {
      const findings = session.guarded(() => findingsFor(path, session.analysesOf(path)));
      if (!findings) onFailure?.(path);
      return findings ?? [];
    }),
  );
}

export function diagnosticOf(finding: Distinct, session: Session): Diagnostic {
  const { at, severity, rule, related, inert } = finding;
  const others = related.map((other) => ({ location: session.locationOf(other.at), message: other.message }));
  return {
    range: rangeOfSpan(at),
    severity: LEVELS[severity],
    source: 'storm-flux',
    code: rule,
    codeDescription: { href: ruleLink(rule, session.options) },
    message: fullMessage(finding),
    tags: inert ? [DiagnosticTag.Unnecessary] : undefined,
    relatedInformation: others.length > 0 ? others : undefined,
  };
}

export function publishDiagnostics(session: Session, outbox: Outbox): void {
  /** What each file was last sent, with its version, so that only changes go out. */
  let sent = new Map<string, string>();
  let lastDuration = 0;
  let timer: NodeJS.Timeout | undefined;

  const publish = (): void => {
    const started = performance.now();
    const byPath = new Map<string, Diagnostic[]>(session.openPaths.map((path) => [path, []]));
    for (const finding of openFindings(session, (path) => byPath.get(path)?.push(NOT_CHECKED))) {
      const { path } = finding.at.file;
      if (!byPath.has(path)) byPath.set(path, []);
      byPath.get(path)?.push(diagnosticOf(finding, session));
    }
    const now = new Map<string, string>();
    for (const path of new Set([...byPath.keys(), ...sent.keys()])) {
      const params = {
        uri: session.uriOf(path),
        version: session.versionOf(path) ?? undefined,
        diagnostics: byPath.get(path) ?? [],
      };
      const text = JSON.stringify(params);
      if (byPath.has(path)) now.set(path, text);
      if (sent.get(path) !== text) void session.connection.sendDiagnostics(params);
    }
    sent = now;
    if (session.options.interactive) void session.connection.sendNotification(CHECKED);
    // An editor asks for a file's hints again only when that file changes, but they also show the others' values.
    if (session.openPaths.length > 1) session.refreshHints();
    lastDuration = performance.now() - started;
  };

  session.onChange(() => {
    clearTimeout(timer);
    const delay = Math.min(MAX_DELAY_MS, Math.max(MIN_DELAY_MS, lastDuration / 8));
    const own = setTimeout(() => void outbox.emptied.then(() => timer === own && publish()), delay);
    timer = own;
  });
}
