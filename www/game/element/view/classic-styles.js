// What lies round the board in the three classic looks. Every shade is mixed from the theme's, so a host's colours hold.

export const CLASSIC_CSS = /* css */ `
.frame:is([data-style=glyphs], [data-style=ink], [data-style=textMode]) {
  font-family: ui-monospace, Menlo, Consolas, monospace; --_round: 0px;
  --_case: color-mix(in srgb, var(--_text) 15%, var(--_background)) }

/* A terminal: a tube with round corners, whose words glow. */
[data-style=glyphs] { text-shadow: 0 0 .45em color-mix(in srgb, currentColor 55%, #0000) }
[data-style=glyphs] .stage canvas { border-radius: 4cqmin; box-shadow: 0 0 0 calc(var(--_gap) / 3) var(--_case) }
[data-style=glyphs] .main { text-shadow: none }
[data-style=glyphs] .card { border-color: var(--_accent); box-shadow: 0 0 14px var(--_line) }
[data-style=glyphs] .ready p:first-child::after { content: ""; display: inline-block; width: .6em; height: 1.1em; margin-left: .4em; vertical-align: -.2em;
  background: currentColor }

/* Graph paper: notes are boxed in ink, and the score is underlined in it. */
[data-style=ink] .card { border: 2px solid var(--_text); border-radius: 3px 9px 4px 8px / 8px 3px 9px 4px; box-shadow: 4px 4px 0 var(--_line) }
[data-style=ink] .stats .score b { width: fit-content; border-bottom: 3px double var(--_accent); color: var(--_accent) }

/* A console: a window, whose title bar holds the buttons. */
[data-style=textMode] .bar { background: var(--_case) }
[data-style=textMode] .stage { box-shadow: inset 0 0 0 2px var(--_case) }
[data-style=textMode] .card { border: 5px double var(--_text); box-shadow: 8px 8px 0 var(--_case) }
/* On a phone's side the bar is a column, and joins the window as its panel. */
@container (aspect-ratio > 1.6) and (min-width: 560px) and (max-height: 520px) { [data-style=textMode] .bar { justify-self: end; padding-right: 4px } }
/* With room, the figures move to a panel at its side, over an emblem of blocks. */
@container (aspect-ratio > 1.05) and (min-width: 700px) and (min-height: 521px) {
  [data-style=textMode]:not(.match, .race, .camera, [data-controls=none]) {
    & .layout { --_panel: max(132px, var(--_type) * 6); --_side: calc(var(--_side-size, 0px) + var(--_panel) / 2); --_bar: max(44px, var(--_type) * 1.6);
      grid-template: "bar bar" var(--_bar) "stage panel" auto "foot foot" var(--_foot) / var(--_width) var(--_panel) }
    & .bar::before { content: "C:\\\\>SNAKE"; padding-left: 8px; font-weight: 700; letter-spacing: .06em }
    & .stats { grid-area: panel; position: absolute; inset: 0; flex-direction: column; align-items: stretch; gap: 0; border: 2px solid var(--_case); border-left: 0 }
    & .stats p { padding: 16px 14px; border-bottom: 1px dashed var(--_line) }
    & .stats ::slotted(p) { padding: 16px 14px }
    & .stats .score b { font-size: 2.67em }
    & .stats::after { content: ""; width: 12px; height: 12px; margin: auto 0 80px 22px; background: var(--_accent);
      box-shadow: 14px 0, 28px 0, 28px 14px, 28px 28px, 42px 28px, 56px 28px, 56px 42px, 56px 56px, 70px 56px }
    & .card { transform: translateX(-66px) }
  }
}
`;
