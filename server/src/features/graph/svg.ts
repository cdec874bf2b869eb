import type { Span } from '../../syntax/source';

/** A drawing, and the places in the files that its `data-target` attributes number. */
export interface Drawing {
  readonly svg: string;
  readonly targets: readonly (Span | undefined)[];
}

/** Colours follow the editor's theme where there is one, and are those of a light page elsewhere. */
export const GRAPH_STYLE = `
.storm { --fg: var(--vscode-editor-foreground, #1f2328); --bg: var(--vscode-editor-background, #fff); --faint: var(--vscode-descriptionForeground, #59636e); font-family: var(--vscode-font-family, Helvetica, Arial, sans-serif); font-size: 11px; }
.storm text { fill: var(--faint, #59636e); }
.storm .page { fill: var(--bg, #fff); }
.storm .name { fill: var(--fg, #1f2328); font-size: 13px; font-weight: 600; }
.storm .figures { fill: var(--fg, #1f2328); }
.storm .box { fill: var(--vscode-editorWidget-background, #f6f8fa); stroke: var(--vscode-contrastBorder, var(--faint, #59636e)); }
.storm .spout .box { stroke: var(--vscode-charts-blue, #0969da); stroke-width: 2; }
.storm .external .box, .storm .undeployed .box, .storm .machine { fill: var(--bg, #fff); stroke: var(--faint, #59636e); stroke-dasharray: 5 4; }
.storm .undeployed .name { fill: var(--faint, #59636e); }
.storm .tint { fill-opacity: 0.22; stroke-width: 2; }
.storm .tint.ok { fill: var(--vscode-charts-green, #1a7f37); stroke: var(--vscode-charts-green, #1a7f37); }
.storm .tint.high { fill: var(--vscode-charts-yellow, #bf8700); stroke: var(--vscode-charts-yellow, #bf8700); }
.storm .tint.critical { fill: var(--vscode-charts-red, #cf222e); stroke: var(--vscode-charts-red, #cf222e); }
.storm .tint.outdated { fill-opacity: 0.06; stroke-dasharray: 2 4; }
.storm .caveat { fill: var(--vscode-editorWarning-foreground, #9a6700); }
.storm .line { fill: none; stroke: var(--faint, #59636e); stroke-width: 1.3; }
.storm .side .line { stroke: var(--vscode-charts-purple, #8250df); stroke-dasharray: 6 3; stroke-width: 1; }
.storm .arrow { fill: var(--faint, #59636e); }
.storm .stream { fill: var(--fg, #1f2328); }
.storm .side .arrow, .storm .side .stream { fill: var(--vscode-charts-purple, #8250df); }
.storm .label { fill: var(--bg, #fff); }
.storm .badge text { fill: var(--bg, #fff); font-weight: 700; }
.storm .badge.error { fill: var(--vscode-editorError-foreground, #cf222e); }
.storm .badge.warning { fill: var(--vscode-editorWarning-foreground, #9a6700); }
.storm .badge.info { fill: var(--vscode-editorInfo-foreground, #0969da); }
.storm .thread { fill: var(--vscode-charts-blue, #0969da); }
.storm .system .thread { fill: var(--faint, #59636e); }
`;

export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** `children` are markup; text goes through `words` first. */
export function element(name: string, attributes: Attributes, ...children: (string | false | undefined)[]): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${typeof value === 'number' ? Math.round(value * 10) / 10 : words(value)}"`,
  );
  return `<${name}${written.join('')}>${children.filter(Boolean).join('')}</${name}>`;
}

export function words(text: string): string {
  return text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`).replace(/[^\P{Cc}\n]|\p{Cs}/gu, ' ');
}

export function label(text: string, x: number, y: number, className?: string, anchor?: 'middle' | 'end'): string {
  return element('text', { class: className, x, y, 'text-anchor': anchor }, words(text));
}

export function shortened(text: string, most = 40): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

/** The layout runs where no font can be measured, so this errs on the wide side. */
export function widthOf(text: string, fontSize = 11): number {
  const ems = [...text].reduce(
    (total, char) => total + (/[ijlt.,: ·()]/.test(char) ? 0.36 : /[A-Zmw_]/.test(char) ? 0.78 : char > '\u2e7f' ? 1 : 0.62),
    0,
  );
  return ems * fontSize;
}

export function svgOf(title: string, width: number, height: number, content: readonly string[]): string {
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    class: 'storm',
    width,
    height,
    viewBox: `0 0 ${Math.ceil(width)} ${Math.ceil(height)}`,
    role: 'group',
    'aria-label': title,
  };
  return element('svg', attributes, element('rect', { class: 'page', width, height }), content.join('\n'));
}

/** A file of its own carries its style; a webview's policy allows none inline. */
export function standalone(svg: string): string {
  const withFallbacks = GRAPH_STYLE.replace(/--\w+: var\([^)]*\); /g, '').replace(
    /var\([\w-]+, (?:var\([\w-]+, ([^)]*)\)|([^)]*))\)/g,
    '$1$2',
  );
  return `${svg.replace('>', () => `><style>${withFallbacks}</style>`)}\n`;
}

export function notice(text: string): Drawing {
  return {
    svg: svgOf(text, widthOf(text, 13) + 40, 60, [element('text', { x: 20, y: 35, class: 'name' }, words(text))]),
    targets: [],
  };
}
