import { css, unsafeCSS } from 'lit';
import { darkTheme, lightTheme } from '../plot/theme.ts';

/** Colours as custom properties, each for light and dark. Safari before 17.5 has no `light-dark()`, and stays light. */
export function colourProperties(colours: Record<string, [light: string, dark: string]>) {
  const rule = (value: (light: string, dark: string) => string) =>
    Object.entries(colours)
      .map(([name, [light, dark]]) => `--${name}: var(--exprism-${name}, ${value(light, dark)});`)
      .join(' ');
  return unsafeCSS(`
    @supports (color: light-dark(white, black)) { :host { ${rule((light, dark) => `light-dark(${light}, ${dark})`)} } }
    @supports not (color: light-dark(white, black)) { :host { color-scheme: light; ${rule((light) => light)} } }`);
}

const ofTheme = (['paper', 'ink', 'muted', 'line', 'accent'] as const).map((name) => [
  name,
  [lightTheme[name], darkTheme[name]],
]);

/** Shared by every element. A host page restyles them all through the --exprism-* properties. */
export const baseStyles = css`
  ${colourProperties({ ...Object.fromEntries(ofTheme), danger: ['#b3261e', '#ffa39b'], caution: ['#8a5a00', '#f0c060'] })}
  @media print { :host { color-scheme: light; } }
  :host {
    --wash: color-mix(in srgb, var(--ink) 4%, var(--paper));
    --tint: color-mix(in srgb, var(--accent) 9%, var(--paper));
    --radius: var(--exprism-radius, 8px);
    display: block;
    min-width: 0;
    color: var(--ink);
    font: 14px / 1.5 var(--exprism-font, Inter, system-ui, sans-serif);
    text-align: start;
  }
  *, *::before, *::after { box-sizing: border-box; }
  :host([hidden]), [hidden] { display: none !important; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }

  h1, h2, h3, p, ul, ol, figure, dl, dd { margin: 0; }
  h1 { font-size: 24px; line-height: 1.25; letter-spacing: -0.015em; font-weight: 650; }
  h2 { font-size: 17px; line-height: 1.3; letter-spacing: -0.005em; font-weight: 650; }
  h3 { font-size: 14px; font-weight: 650; }
  p, li, h2, h3 { overflow-wrap: break-word; }
  ul, ol { padding-left: 20px; }
  a { color: var(--accent); }
  code, pre { font: 12.5px / 1.5 ui-monospace, Menlo, Consolas, monospace; }
  pre { margin: 0; padding: 12px; background: var(--wash); border-radius: var(--radius); white-space: pre-wrap; overflow-wrap: anywhere; }
  summary { cursor: pointer; color: var(--muted); width: fit-content; }
  summary:hover { color: var(--ink); }
  details[open] > summary { margin-bottom: 8px; }

  button, select, input, textarea { font: inherit; color: inherit; accent-color: var(--accent); }
  button, .button, select, textarea, input:not([type='checkbox'], [type='radio'], [type='range'], [type='file']) {
    min-height: 32px;
    max-width: 100%;
    padding: 4px 10px;
    border: 1px solid color-mix(in srgb, var(--muted) 45%, var(--paper));
    border-radius: calc(var(--radius) - 2px);
    background: var(--paper);
  }
  /* Safari ignores the padding and the colours of a native menu. */
  select {
    --arrow: transparent 50%, currentColor 50%;
    appearance: none;
    padding-right: 26px;
    background-image: linear-gradient(45deg, var(--arrow)), linear-gradient(-45deg, var(--arrow));
    background-position: right 14px center, right 10px center;
    background-size: 4px 4px;
    background-repeat: no-repeat;
    text-overflow: ellipsis;
  }
  ::placeholder { color: var(--muted); }
  button, .button { display: inline-flex; gap: 6px; align-items: center; justify-content: center; padding-inline: 12px; font-weight: 550; cursor: pointer; }
  button:hover, .button:hover { background: var(--wash); }
  button:disabled { opacity: 0.5; cursor: default; }
  button.primary { background: var(--accent); border-color: var(--accent); color: var(--paper); }
  button.primary:hover { background: color-mix(in srgb, var(--accent) 85%, var(--ink)); }
  button.quiet { min-height: 26px; padding: 2px 8px; border-color: transparent; background: none; color: var(--accent); font-size: 13px; }
  button.quiet:hover { background: var(--tint); }
  button[aria-pressed='true'] { background: var(--tint); border-color: var(--accent); color: var(--accent); }

  .tabs { display: flex; flex-wrap: wrap; gap: 0 4px; border-bottom: 1px solid var(--line); }
  .tabs button { margin-bottom: -1px; padding: 7px 12px; border: 0; border-bottom: 2px solid transparent; border-radius: 0; background: none; color: var(--muted); }
  .tabs button:hover { color: var(--ink); }
  .tabs button[aria-pressed='true'] { border-color: var(--accent); color: var(--accent); }

  .stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: 16px; align-content: start; }
  .stack.tight { gap: 8px; }
  .row { display: flex; flex-wrap: wrap; gap: 8px; align-items: center; }
  .row.spread { justify-content: space-between; }
  .columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr)); gap: 16px; align-items: start; }
  .card { padding: 16px; border: 1px solid var(--line); border-radius: var(--radius); background: var(--paper); }
  dialog.card { color: inherit; box-shadow: 0 12px 40px #0004; }
  dialog::backdrop { background: #0005; }
  .fields { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 196px), 1fr)); gap: 12px 20px; }
  .field { display: grid; grid-template-columns: minmax(0, 1fr); gap: 3px; align-content: start; }
  .field > span:first-child { font-size: 13px; font-weight: 600; }
  .help, .field small { color: var(--muted); font-size: 12.5px; line-height: 1.4; }
  .muted { color: var(--muted); }
  .finding { max-width: 90ch; font-size: 15.5px; }
  .error, .caution { padding: 10px 14px; border-left: 3px solid; border-radius: 4px; overflow-wrap: anywhere; white-space: pre-line; }
  .error { color: var(--danger); background: color-mix(in srgb, var(--danger) 7%, var(--paper)); }
  .caution { color: var(--caution); background: color-mix(in srgb, var(--caution) 8%, var(--paper)); }
  .question { display: grid; gap: 10px; padding: 14px 16px; border: 1px solid var(--caution); border-radius: var(--radius); background: color-mix(in srgb, var(--caution) 6%, var(--paper)); }
  .question > div { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 240px), 1fr)); gap: 10px; }
  .question button { display: grid; gap: 2px; align-content: start; justify-content: start; padding: 10px 14px; text-align: start; }
  .question button span { font-weight: 400; }
  .empty { padding: 32px 16px; border: 1px dashed var(--line); border-radius: var(--radius); color: var(--muted); text-align: center; }
  .badge { display: inline-block; padding: 1px 8px; border-radius: 10px; background: var(--tint); color: var(--accent); font-size: 12px; font-weight: 600; }
  .swatch { display: inline-block; flex: none; width: 10px; height: 10px; margin-right: 7px; border-radius: 2px; }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
  .outcome { position: relative; }
  .outcome[aria-busy='true'] { min-height: 96px; }
  .outcome[aria-busy='true'] > .stack { opacity: 0.4; transition: opacity 0.15s 0.2s; }
`;
