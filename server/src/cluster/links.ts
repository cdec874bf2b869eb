import { ClusterError } from './errors';

export const WINDOW_SECONDS = 600;

function parseWebUrl(text: string): URL | undefined {
  const url = URL.parse(text);
  return url && ['http:', 'https:'].includes(url.protocol) ? url : undefined;
}

/** The UI's root, ending in a slash, from its address or that of any of its pages. A proxy's base path is kept. */
export function uiRoot(address: string): URL {
  const text = address.trim();
  const url = parseWebUrl(text.includes('://') ? text : `http://${text}`);
  if (!url) throw new ClusterError('settings', 'The address of the Storm UI must look like http://host:8080.');
  if (url.username || url.password) {
    throw new ClusterError('settings', 'Give the user name and password as credentials, not in the address of the Storm UI.');
  }
  // Only the UI's own endpoints are cut: a Kubernetes proxy has /api/v1/ in its base path.
  const path = url.pathname.replace(/\/api\/v1(\/?|\/(cluster|topology|supervisor|nimbus)\/.*)$|\/[^/]*\.html$/, '');
  return new URL(`${url.origin}${path.replace(/\/*$/, '/')}`);
}

/** The UI's root as settings and approvals spell it. */
export function uiAddress(address: string): string {
  return uiRoot(address).href.replace(/\/$/, '');
}

/** The topology that a page of the UI is about. Nimbus makes an id of the name, a counter and the time. */
export function topologyNameIn(page: string): string | undefined {
  const [, encoded] =
    /\/topology\.html\?(?:[^#]*&)?id=([^&#]+)/.exec(page) ??
    /[?&]topology_id=([^&#]+)/.exec(page) ??
    /\/api\/v1\/topology\/([^/?#]+)/.exec(page) ??
    [];
  return /^(.+)-\d+-\d+$/.exec(new URLSearchParams(`id=${encoded ?? ''}`).get('id')?.trim() ?? '')?.[1];
}

/** The UI's page for a topology, or for one of its components. */
export function uiPageUrl(ui: string, topologyId: string, componentId?: string): string {
  const id = encodeURIComponent(topologyId);
  const page =
    componentId === undefined
      ? `topology.html?id=${id}`
      : `component.html?id=${encodeURIComponent(componentId)}&topology_id=${id}`;
  return escapeLink(`${uiRoot(ui).href}${page}&window=${WINDOW_SECONDS}${componentId?.startsWith('__') ? '&sys=true' : ''}`);
}

/** The UI's link to a worker's log, if it is a web address. Only the name of the file is kept of its query. */
export function workerLogUrl(link: unknown): string | undefined {
  const url = typeof link === 'string' && link.length < 1000 ? parseWebUrl(link) : undefined;
  const file = url?.searchParams.get('file');
  return url && file ? escapeLink(`${url.origin}${url.pathname}?file=${encodeURIComponent(file)}`) : undefined;
}

/** URLs may hold these, but they would end a Markdown link. */
function escapeLink(href: string): string {
  return href.replaceAll('(', '%28').replaceAll(')', '%29');
}
