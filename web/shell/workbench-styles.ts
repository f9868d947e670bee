import { css } from 'lit';
import { colourProperties } from '../ui/styles.ts';

export const workbenchStyles = css`
  ${colourProperties({ ground: ['color-mix(in srgb, #6b7ba8 7%, var(--paper))', 'color-mix(in srgb, #000 25%, var(--paper))'] })}
  :host { container-type: inline-size; background: var(--ground); }
  :host(:not([full-page])) { border: 1px solid var(--line); border-radius: var(--radius); overflow: clip; }
  .frame { position: relative; display: grid; grid-template: auto 1fr / minmax(0, 1fr); }
  :host([full-page]) .frame { min-height: 100vh; }

  .bar { display: flex; flex-wrap: wrap; gap: 6px 14px; align-items: center; min-height: 52px; padding: 8px 20px; border-bottom: 1px solid var(--line); background: var(--paper); }
  :host([full-page]) .bar { position: sticky; top: 0; z-index: 5; }
  .brand { display: flex; gap: 9px; align-items: center; width: 174px; font-size: 18px; font-weight: 700; letter-spacing: -0.02em; }
  .brand img { width: 26px; height: 26px; }
  .cohort { flex: 1 1 120px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; color: var(--muted); }
  .cohort b { color: var(--ink); font-weight: 600; }
  .subset { display: flex; align-items: center; max-width: 100%; padding-left: 10px; border-radius: 14px; background: var(--tint); font-size: 13px; font-weight: 600; white-space: nowrap; }
  .subset span { max-width: 32ch; overflow: hidden; text-overflow: ellipsis; }
  .bar a { font-weight: 550; text-decoration: none; font-size: 13px; }
  .bar select { border-color: transparent; color: var(--muted); font-size: 13px; padding-left: 2px; }

  .body { display: grid; grid-template-columns: 188px minmax(0, 1fr); }
  nav { border-right: 1px solid var(--line); background: var(--paper); }
  nav > div { position: sticky; top: 0; padding: 4px 10px 12px; }
  :host([full-page]) nav > div { top: 52px; max-height: calc(100vh - 52px); overflow-y: auto; }
  nav p { padding: 12px 10px 3px; color: var(--muted); font-size: 11px; font-weight: 650; letter-spacing: 0.06em; text-transform: uppercase; }
  nav button { justify-content: start; width: 100%; min-height: 29px; padding: 3px 10px; border: 0; background: none; font-weight: 450; }
  nav button[aria-current='page'] { background: var(--tint); color: var(--accent); font-weight: 600; }
  nav select { display: none; }

  .page { width: 100%; max-width: 1440px; margin-inline: auto; padding: 22px 28px 80px; }
  .page > header { display: flex; gap: 12px; align-items: start; justify-content: space-between; }
  h1:focus-visible { outline: 0; }
  .next { justify-self: end; }
  .dropping::after { content: 'Drop your files'; position: absolute; inset: 8px; z-index: 9; display: grid; place-content: center; border: 2px dashed var(--accent); border-radius: 12px; background: color-mix(in srgb, var(--tint) 92%, transparent); color: var(--accent); font-size: 22px; font-weight: 600; pointer-events: none; }
  .frame > .error { margin: 16px; }

  @container (width < 760px) {
    .body { grid-template: auto 1fr / minmax(0, 1fr); }
    .brand { width: auto; }
    nav { padding: 8px 12px; border-right: 0; }
    nav > div { display: none; }
    nav select { display: block; width: 100%; }
    .page { padding: 16px 12px; }
  }
  @media print {
    :host { background: none; }
    .bar, nav, .next, .page > header, exprism-selection-bar { display: none; }
    .body { display: block; }
    .page { padding: 0; }
  }
`;
