// The extension's page in VS Code drops every link and picture that is not on the web, apart from links within the page.
// So the manual is put on the page, after the README, and the links lead there.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';

const CODE = /(^```[^]*?^```)/m;
const LOCAL_PICTURE = /!\[[^\]]*\]\((?!https:)[^)]*\)\n*/g;
const LOCAL_LINK = /\[([^\]]+)\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g;
const HEADING = /^(#+) (.*)/gm;

const PICTURES = 'For pictures, run **Welcome: Open Walkthrough** and choose **Get Started with Apache Storm**.\n\n';

const slug = (text) =>
  text
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');
const anchorOf = (path, section) => [path.replace(/\W+/g, '-').toLowerCase(), section].filter(Boolean).join('--');
const resolved = (from, target) => (target ? posix.join(posix.dirname(from), target) : from);

/** The manual's pages and the index of the rules. Each rule's own page opens from its findings. */
const isManual = (path) => /^docs\/(?:[^/]+|rules\/README)\.md$/.test(path);

export function extensionPage(read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n')) {
  const paths = new Set(['README.md']);
  for (const path of paths)
    for (const [, , target] of read(path).matchAll(LOCAL_LINK))
      if (isManual(resolved(path, target))) paths.add(resolved(path, target));

  let pictures = 0;
  const rewrite = (path, prose) =>
    prose
      .replace(LOCAL_PICTURE, () => (pictures++ === 0 ? PICTURES : ''))
      .replace(LOCAL_LINK, (_, label, target, section) =>
        paths.has(resolved(path, target)) ? `[${label}](#${anchorOf(resolved(path, target), section)})` : label,
      )
      .replace(
        HEADING,
        (heading, level, title) => `<a id="${anchorOf(path, level === '#' ? '' : slug(title))}"></a>\n\n${heading}`,
      );
  const pageOf = (path) =>
    read(path)
      .split(CODE)
      .map((part, index) => (index % 2 === 0 ? rewrite(path, part) : part))
      .join('');
  return [...paths].map(pageOf).join('\n');
}
