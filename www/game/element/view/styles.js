// An adopted sheet, because a strict content security policy blocks <style>.

const CSS_TEXT = /* css */ `
:host { display: block; position: relative; min-width: 0; max-width: 100%; max-height: 100%; contain: paint }
:host([hidden]), [hidden] { display: none !important }

/* Gives the element a size of its own where the host gives it none. */
.sizer { all: initial; display: block; width: 480px; min-width: 100%; max-width: 100%; aspect-ratio: var(--_ratio, 1.25);
  min-height: 150px; max-height: min(70vh, 600px); padding-top: 52px }
.sizer[data-controls=none] { padding: 0; min-height: 0 }
.sizer[data-controls=full] { padding-bottom: 150px }

/* Text follows the browser's own size, and not rem, which is the host's to change. */
.frame { all: initial; direction: ltr; visibility: inherit; position: absolute; inset: 0; container-type: size; overflow: hidden;
  background: var(--_background); color: var(--_text); font: medium/1.35 system-ui, sans-serif;
  -webkit-user-select: none; user-select: none; -webkit-tap-highlight-color: #0000; touch-action: manipulation;
  --_faint: color-mix(in srgb, var(--_text) 9%, #0000); --_line: color-mix(in srgb, var(--_text) 24%, #0000); --_round: 14px }
/* The theme sets these on the element. An extension that darkens pages reads only sheets, and would find no colours at all. */
.frame { --_background: #fff; --_text: #111; --_accent: #0d6e51; --_score: #111 }
.frame[data-play=ready] { touch-action: pan-y }
.frame[data-play=live], .frame[data-play=ready]:focus-within, .pad { touch-action: none }
.frame * { box-sizing: border-box; margin: 0 }
/* On the frame, a host's "monospace" would also make "medium" smaller. */
.frame > * { font-family: var(--snake-font) }

/* The bar's type grows as far as the box has room. Of the two units only ch follows a browser's minimum font size. */
.layout { position: absolute; inset: 0; display: grid; place-content: center; font-size: max(.9375em, 12px); --_pad: 0px; --_side: 0px; --_foot: 0px;
  --_type: min(max(1em, 1.55ch), max(15px, min(6cqw, 3.8cqh))); --_tools: max(52px, var(--_type) * 3); --_bar: var(--_tools);
  --_gap: clamp(2px, 1.6cqmin, 16px);
  --_width: min(100cqw - 2 * var(--_side) - 2 * var(--_gap), (100cqh - var(--_bar) - var(--_pad) - var(--_foot) - var(--_gap)) * var(--_ratio));
  grid-template: "bar" var(--_bar) "stage" auto "foot" var(--_foot) "pad" var(--_pad) / max(var(--_width), min(100cqw - 4px, var(--_least-bar, 360px)));
  padding-bottom: var(--_gap) }
.replay .layout { --_foot: 50px }
.stage { grid-area: stage; position: relative; height: calc(var(--_width) / var(--_ratio)) }
.stage canvas { position: absolute; inset: 0; margin: auto !important; width: var(--_width); height: 100%; outline: 0; border-radius: calc(var(--_round) / 2) }
.stage canvas:focus { outline: 2px solid var(--snake-focus, var(--_accent)); outline-offset: -2px }
.blank { opacity: 0 }

.bar { grid-area: bar; display: flex; align-items: center; justify-content: space-between; padding-left: 8px; min-width: 0 }
.bar, .transport { font-size: var(--_type) }
.stats, .tools, .row, .transport { display: flex; align-items: center }
.stats { gap: clamp(10px, 2.5cqw, 26px); font-variant-numeric: tabular-nums; white-space: nowrap; min-width: 0 }
.stats span { display: block; font-size: .8em; line-height: 1.1; letter-spacing: .03em; text-transform: uppercase; opacity: .8 }
.stats b { display: block; font-size: 1.47em; line-height: 1.1; font-weight: 500 }
.stats .helped { min-width: 0 }
.stats .helped b { overflow: hidden; font-size: .93em; line-height: 1.7; text-overflow: ellipsis }
.stats .score b { color: var(--_score); font-weight: 800 }

button, ::slotted(button) { all: unset; box-sizing: border-box; min-width: 44px; min-height: 44px; padding: 0 16px; text-align: center;
  border-radius: calc(var(--_round) * 2); font-weight: 600; cursor: pointer; background: var(--_faint); color: inherit }
.main { background: var(--_accent); color: var(--_background) }
.icon { display: grid; place-items: center; padding: 0; background: none; flex: none }
.pilot[aria-pressed=true] { background: var(--_accent); color: var(--_background) }
button:focus-visible, :focus-visible + .readout, ::slotted(:focus-visible) { outline: 2px solid var(--_text); outline-offset: -2px }
@media (hover: hover) { button:hover, ::slotted(button:hover) { box-shadow: inset 0 0 0 44px var(--_faint) } }
svg { width: 24px; fill: none; stroke: currentColor; stroke-width: 1.8; stroke-linecap: round; stroke-linejoin: round; pointer-events: none }
.transport { grid-area: foot }

.pad { grid-area: pad; display: none; place-self: center; gap: 6px; grid-template: ". up ." 1fr "left down right" 1fr / 1fr 1fr 1fr;
  width: min(100cqw - 24px, 300px); height: calc(var(--_pad) - 14px) }
.pad button { background: var(--_faint); border-radius: var(--_round) }
.pad button:active { background: var(--_line) }
.up { grid-area: up } .down { grid-area: down } .left { grid-area: left } .right { grid-area: right }
[data-controls=full]:not(.replay, .padless) { --_padded: grid; --_pad-size: clamp(112px, 21cqh, 170px); --_side-size: 156px }
@media (pointer: coarse) {
  [data-controls=auto]:not(.replay, .padless) { --_padded: grid; --_pad-size: clamp(112px, 21cqh, 170px); --_side-size: 156px }
  .sizer[data-controls=auto] { padding-bottom: 150px }
}
.pad { display: var(--_padded, none) }
.layout { --_pad: var(--_pad-size, 0px) }

/* Wide and low, as a phone on its side: the board takes the whole height and the controls go beside it. */
@container (aspect-ratio > 1.6) and (min-width: 560px) and (max-height: 520px) {
  .layout { --_bar: 0px; --_pad: 0px; --_side: var(--_side-size, 104px); padding: 0;
    grid-template: "bar stage pad" auto "bar foot pad" var(--_foot) / 1fr var(--_width) 1fr; justify-content: stretch }
  .bar, .stats { flex-direction: column; align-items: start; gap: 10px }
  .bar { padding: 10px 0 6px; justify-self: center }
  .stats { padding-left: 10px }
  .tools { flex-wrap: wrap; width: 88px }
  .pad { align-self: end; margin-bottom: 14px !important; gap: 2px; width: 150px; height: 150px;
    grid-template: ". up ." 1fr "left . right" 1fr ". down ." 1fr / 1fr 1fr 1fr }
}
@container (aspect-ratio > 1.3) and (min-height: 521px) {
  .layout { --_pad: 0px; --_side: var(--_side-size, 0px) }
  .pad { grid-area: auto; position: absolute; right: 8px; bottom: 24px; gap: 2px; width: 150px; height: 150px;
    grid-template: ". up ." 1fr "left . right" 1fr ". down ." 1fr / 1fr 1fr 1fr }
}
.frame[data-controls=none] .layout { --_bar: 0px; --_foot: 0px; --_side: 0px; --_gap: 0px }
[data-controls=none] :is(.bar, .transport) { display: none }

.card { position: absolute; z-index: 1; inset: 0; margin: auto !important; width: fit-content; height: fit-content; max-width: min(100% - 16px, 43em);
  max-height: calc(100cqh - 8px); overflow: auto; display: grid; align-content: start; gap: 12px; padding: 16px 20px; text-align: center; background: var(--_background);
  border: 1px solid var(--_line); border-radius: calc(var(--_round) * 1.4); box-shadow: 0 10px 34px #0003; overflow-wrap: anywhere }
.title { font-size: 1.4em; font-weight: 750 }
.row { flex-wrap: wrap; justify-content: center; gap: 6px 8px }
.heading { display: flex; align-items: center; justify-content: center; gap: 16px; text-align: left }
.headline { font-size: 4.27em; font-weight: 850; line-height: 1; letter-spacing: -.03em; white-space: nowrap }
.triumph :is(.headline, .title) { color: var(--_accent) }
.result .title { line-height: 1.15 }
.verdict { display: grid; gap: 2px; max-width: 24em }
.reason, .note { font-size: .87em; opacity: .85 }
.card .main { font-weight: 750; background-image: linear-gradient(#0000 calc(100% - 4px), #0003 0) }
.result .main, .result ::slotted(button) { flex: auto }
@container (min-height: 480px) {
  .result { min-width: min(100% - 48px, 22em) }
  .result .row { max-width: 26em; margin: 0 auto !important; width: 100% }
  .result .main { flex-basis: 100%; min-height: 48px; font-size: 1.2em }
}
.covered { visibility: hidden }
.ready { gap: 8px; padding: 11px 22px; font-weight: 600; box-shadow: 0 4px 16px #0002; pointer-events: none }
[name=ready]::slotted(button) { flex: auto }
:host(:focus-within) .unfocused, :host(:not(:focus-within)) .focused { display: none }
.twists { display: grid; gap: 3px; max-width: 30em; font-size: .93em; font-weight: 400 }
.twists b { color: var(--_accent) }
.scrolls, .ready button, ::slotted(button) { pointer-events: auto }
.count { width: 1.6em; padding: 0; border-radius: calc(var(--_round) * 8); font-size: 3.47em; font-weight: 800; line-height: 1.57; pointer-events: none }
.count p { animation: beat .25s }
@keyframes beat { from { scale: 1.5; opacity: 0 } }
.play { padding: 0; border: 0; background: none; box-shadow: none }
.error { -webkit-user-select: text; user-select: text }
.result { animation: appear .25s .9s backwards }
@keyframes appear { from { visibility: hidden; opacity: 0; translate: 0 8px } }
@keyframes wait { from, to { visibility: hidden } }
@media (prefers-reduced-motion: reduce) { .result { animation: wait .9s } .count p { animation: none } }
.keys { columns: 16em; column-gap: 24px; width: min(78cqw, 36em); text-align: left; font-size: .87em }
.keys div { display: flex; justify-content: space-between; gap: 8px; padding: 2px 0 }
dd { white-space: nowrap }
kbd { font: inherit; padding: 0 6px; margin-left: 3px !important; border-radius: 4px; background: var(--_faint) }
.narrow { display: none }
@container (max-width: 379px) {
  .frame:not(.piloted) .bar .pilot, .piloted .fullscreen { display: none }
  .narrow { display: block }
  .card.paused button, ::slotted(button) { padding: 0 8px; font-size: .93em }
  .stats b { font-size: 1.2em }
}
@container (max-width: 28.7em) or (max-height: 24.9em) {
  .card:not(.count) { gap: 8px; padding: 10px 12px; font-size: .93em; box-shadow: 0 1px 5px #0003 }
  .title { font-size: 1.21em }
  .heading { gap: 12px }
  .headline { font-size: 3.14em }
  .card button, ::slotted(button) { padding: 0 12px }
  .goal:not([hidden]) ~ .best { display: none }
}
@container (aspect-ratio > 1.6) and (min-width: 560px) and (max-height: 520px) {
  .card.result { min-width: 300px; max-width: min(max(var(--_width) - 12px, 37ch), 100% - 16px) }
}
@container ((aspect-ratio > 1.6) and (min-width: 560px) and (max-height: 520px)) or (max-height: 299px) {
  /* There is height for one row of buttons, so their labels wrap before the row does. */
  .result .row { gap: 4px }
  .result .main, .result ::slotted(button) { flex: 1 1 0; min-width: auto; padding: 0 3px; font-size: .93em; line-height: 1.1;
    overflow-wrap: normal; word-break: keep-all }
  .result .main { flex-grow: 1.4 }
}
@container (aspect-ratio > 1.6) and (min-width: 560px) and (max-width: 659px) { .card.result { max-width: min(50ch, 100% - 16px) } }
/* On a small upright phone this leaves a replay's last card room under its scrub bar. */
@container (aspect-ratio < .8) and (max-height: 620px) { .replay .layout { align-content: start } .replay .note { display: none } }
/* The bar beside a replay already names its help. */
@container (max-height: 299px) { .card:not(.count) { gap: 4px; padding: 6px 10px } .replay .note { display: none } }
@container (max-width: 279px) or (max-width: 27ch) { .best, .fullscreen { display: none } }
/* Forced colours take away backgrounds, which are all that shows a button's edge or state. */
@media (forced-colors: active) {
  button:not(.icon), .pad button, ::slotted(button), kbd { border: 1px solid }
  .card .main, .pilot[aria-pressed=true] { border: 3px solid }
}

.notice { position: absolute; z-index: 2; inset: 8px 8px auto; padding: 6px; text-align: center; font-size: .87em; background: var(--_text); color: var(--_background) }
.live, .probe { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap }
.probe { transition: color 1ms }
`;

/** A sheet works only in the document that it was made for. @type {WeakMap<Document, CSSStyleSheet>} */
let sheets = new WeakMap();
let addedRules = "";

/** A view takes them up when it is next restyled. @param {string} css */
export function addRules(css) {
  addedRules += css;
  sheets = new WeakMap();
}

/** @param {Window & typeof globalThis} view */
export function styleSheetFor(view) {
  let sheet = sheets.get(view.document);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    sheet.replaceSync(CSS_TEXT + addedRules);
    sheets.set(view.document, sheet);
  }
  return sheet;
}
