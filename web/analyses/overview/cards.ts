import { max } from 'd3';
import { css, html, nothing, svg } from 'lit';
import type { Finding, Findings } from '../../engine/generated/commands.ts';
import { ratioText } from '../../plot/forest-plot.ts';
import { counted, percent } from '../../plot/words.ts';
import { scoreBins } from './score-figure.ts';
import { capitalised, kindColours, leadGenes, linkText, prognosisOf, shapeWords, stabilityWord } from './words.ts';

export const cardStyles = css`
  .findings { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 290px), 1fr)); gap: 12px; padding: 0; list-style: none; }
  .findings > li { position: relative; display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; align-content: start; padding: 12px 16px 14px; font-size: 13px; }
  .findings > li:hover { border-color: var(--kind); box-shadow: 0 2px 10px #0002; }
  .findings header { display: flex; gap: 12px; justify-content: space-between; align-items: start; }
  .findings header > div { min-width: 0; }
  .findings h3 button, .findings h3 button:hover { display: block; min-height: 0; padding: 0; border: 0; background: none; font-size: 16px; line-height: 1.3; font-weight: 650; text-align: start; overflow-wrap: anywhere; }
  .findings h3 button::after { content: ''; position: absolute; inset: 0; }
  .findings svg { flex: none; margin-top: 4px; }
  .kind { color: var(--muted); font-size: 12px; font-weight: 550; }
  .kind .swatch { width: 8px; height: 8px; margin-right: 6px; border-radius: 50%; background: var(--kind); }
  .genes { font-size: 12.5px; font-style: italic; }
  .genes b { font-style: normal; }
  .genes .high { color: light-dark(#a50f2b, #ffb38a); }
  .genes .low { color: light-dark(#1c4f96, #8fd0ff); }
  .clinical { padding-top: 6px; border-top: 1px solid var(--line); }
`;

export const kindLabel = ({ kind }: Finding) =>
  html`<span class="kind" style="--kind:${kindColours[kind]}"><span class="swatch"></span>${capitalised(kind)}</span>`;

/** The scores' histogram, with its members in colour. */
function sparkline(finding: Finding, samples: string[]) {
  const [width, height] = [84, 36];
  const bins = scoreBins(finding, samples);
  const tallest = max(bins, ({ members, rest }) => members + rest) ?? 1;
  const step = width / bins.length;
  const bars = (countOf: (bin: (typeof bins)[number]) => number) =>
    bins
      .map(
        (bin, index) =>
          `M${(index * step).toFixed(1)} ${height}v${(-height * (countOf(bin) / tallest)).toFixed(1)}h${step.toFixed(1)}V${height}z`,
      )
      .join('');
  return html`<svg width=${width} height=${height} aria-hidden="true">${svg`
    <path fill="var(--line)" d=${bars(({ members, rest }) => members + rest)}></path>
    <path fill="var(--kind)" d=${bars(({ members }) => members)}></path>`}</svg>`;
}

function geneLine({ naming }: Finding) {
  const directions = naming.leadHigh[0] ? [true, false] : [false, true];
  return html`<p class="genes">${directions.map((high) => {
    const genes = leadGenes(naming, high, 5);
    const arrow = html`<b class=${high ? 'high' : 'low'} role="img" aria-label=${high ? 'Higher:' : 'Lower:'}>${high ? '↑' : '↓'}</b>`;
    return genes.length > 0 ? html`${arrow} ${genes.join(', ')} ` : nothing;
  })}</p>`;
}

function clinicalLines(finding: Finding) {
  const { associations, survival } = finding;
  const prognosis = prognosisOf(finding);
  const hazard = survival && `HR ${ratioText(survival.hazard)}`;
  if (associations.length === 0 && !hazard) return nothing;
  return html`<div class="clinical">
    ${associations.slice(0, 2).map((link) => html`<p>${linkText(link)}</p>`)}
    ${hazard ? html`<p class=${prognosis ? '' : 'muted'}>${prognosis ? html`<b>${capitalised(prognosis)} outcome:</b>` : 'Outcome unclear:'} ${hazard}</p>` : nothing}
  </div>`;
}

export const cardsOf = (some: Finding[], { samples }: Findings, open: (finding: Finding) => void) =>
  html`<ol class="findings">${some.map(
    (finding) => html`<li class="card" style="--kind:${kindColours[finding.kind]}">
      <header>
        <div>${kindLabel(finding)}<h3><button @click=${() => open(finding)}>${finding.name}</button></h3></div>
        ${sparkline(finding, samples)}
      </header>
      <p class="muted">${counted(finding.samples.length, 'sample')} (${percent(finding.samples.length / samples.length)}) · ${shapeWords[finding.shape]} · ${capitalised(stabilityWord(finding.stability))}</p>
      ${geneLine(finding)}
      ${finding.naming.caution ? html`<p>${finding.naming.caution}</p>` : nothing}
      ${clinicalLines(finding)}
    </li>`,
  )}</ol>`;
