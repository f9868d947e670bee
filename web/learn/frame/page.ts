// What the index and every lesson have in common.
import { css, html } from 'lit';
import logo from '../../shell/logo.svg';
import { baseStyles, colourProperties } from '../../ui/styles.ts';

export const masthead = (actions: unknown = '') => html`
  <header class="masthead">
    <nav aria-label="Site"><a class="brand" href="../"><img src=${logo} alt="" width="24" height="24">Exprism</a><a href="./">Lessons</a><a href="../manual/">Manual</a></nav>
    <div class="row">${actions}</div>
  </header>`;

export const pageStyles = [
  baseStyles,
  css`
    ${colourProperties({ right: ['#00694c', '#63d6ae'] })}
    :host { min-height: 100vh; background: var(--paper); }
    .masthead { display: flex; flex-wrap: wrap; gap: 8px; justify-content: space-between; min-height: 53px; padding: 10px 24px; border-bottom: 1px solid var(--line); }
    .masthead nav, .brand { display: flex; gap: 20px; align-items: center; }
    .masthead a { text-decoration: none; font-weight: 550; }
    .masthead .brand { gap: 8px; color: var(--ink); font-size: 17px; font-weight: 700; }

    main, section { display: grid; grid-template-columns: minmax(0, 1fr); gap: 20px; }
    main { max-width: 1040px; margin: auto; padding: 56px clamp(12px, 4vw, 24px) 72px; }
    main > section { margin-top: 36px; }
    :is(main, section) > :is(h1, h2, h3, p, ul, ol, .question, .experiments, .pager) { width: 100%; max-width: 700px; margin-inline: auto; }
    :is(main, section) > :is(p, ul, ol):not([class]), .lede { font: 18px / 1.6 Charter, 'Bitstream Charter', Georgia, serif; }
    h1 { font-size: clamp(30px, 6vw, 44px); line-height: 1.1; letter-spacing: -0.025em; }
    main > section > h2 { font-size: 25px; letter-spacing: -0.015em; }
    .lede { font-size: 21px; line-height: 1.45; color: var(--muted); }
    .eyebrow { color: var(--accent); font-size: 12.5px; font-weight: 700; letter-spacing: 0.08em; text-transform: uppercase; }
    main > .eyebrow { margin-bottom: -12px; }

    .lab { display: grid; grid-template-columns: minmax(0, 1fr); gap: 16px; padding: clamp(10px, 2.4vw, 22px); border: 1px solid var(--line); border-radius: 14px; box-shadow: 0 6px 24px -12px #0003; }
    .readout { min-height: 42px; padding: 10px 14px; border-radius: var(--radius); background: var(--tint); font-size: 14.5px; }
    .stepper input { flex: 1 1 120px; }
    .experiments { display: grid; gap: 10px; padding-left: 16px; border-left: 3px solid var(--accent); font-size: 15px; }
    .experiments > div { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 16px; align-items: center; }

    .question { display: grid; gap: 8px; padding: 18px; border: 0; border-radius: 12px; background: var(--wash); font-size: 15px; }
    .question h3 { margin-bottom: 4px; font-size: 16px; }
    .question button { justify-content: start; padding-block: 8px; font-weight: 400; text-align: start; }
    .question .wrong, .question button.wrong { border-color: var(--danger); color: var(--danger); }
    .question .right, .question button.right { border-color: var(--right); color: var(--right); }
    .question button[aria-pressed='true'] { background: var(--paper); font-weight: 600; }
    .question p:empty { margin-top: -8px; }
    .pager { margin-top: 36px; padding-top: 20px; border-top: 1px solid var(--line); font-size: 16px; font-weight: 550; }
  `,
];
