// A room's card, its line over a game, and its cheers. They build on the element's own sheet.

export const ROOM_CSS = /* css */ `
[data-room] .bar :is(.pause, .pilot, .best) { display: none !important }
:is([data-room=waiting], [data-room=trouble]) .stage { opacity: .25 }
[data-room=lobby] .stage { opacity: 0 }
:is([data-room=lobby], [data-room=waiting], [data-room=trouble]) .bar, [data-room]:not([data-room=play]) .pad { visibility: hidden }

.room { position: absolute; z-index: 2; inset: 0; margin: auto !important; display: flex; flex-direction: column; width: min(100% - 12px, 30em);
  height: fit-content; max-height: calc(100% - 12px); font-size: max(.9375em, 12px); background: var(--_background); border: 1px solid var(--_line);
  border-radius: calc(var(--_round) * 1.4); box-shadow: 0 10px 34px #0003; outline: 0; overflow-wrap: anywhere }
.room-lobby { width: min(100% - 12px, 58em); overflow: hidden; box-shadow: 0 2px 5px #0002 }
/* A scalloped awning. */
.room-lobby .head { padding-block: 2px 8px !important; color: var(--_background); background: linear-gradient(var(--_accent) 0 0) 0 0 / 100% calc(100% - 7px) no-repeat,
  radial-gradient(circle at 50% 0, var(--_accent) 9px, #0000 9.5px) 0 100% / 20px 10px repeat-x }
.room-lobby .head :focus-visible { outline-color: currentColor }
/* It takes the focus while it waits, which a hidden card could not. */
.room-result { animation: room-wait .9s, room-appear .25s .9s }
@keyframes room-wait { from, to { opacity: 0; pointer-events: none } }
@keyframes room-appear { from { opacity: 0; translate: 0 8px } }
@media (prefers-reduced-motion: reduce) { .room-result { animation: room-wait .9s } }
.room :empty:is(.head, .invitation, .players, .choices, .hints, .extras, .actions) { display: none }
.room .head, .room .foot { flex: none }
.room .head { display: flex; align-items: center; justify-content: space-between; min-height: 52px; padding: 8px 8px 0 18px }
.room-result .head { justify-content: center; padding: 16px 18px 4px; text-align: center }
.room .title { font-size: 1.5em; font-weight: 800; line-height: 1.2 }
.room small, .room .remark { font-size: .87em; font-weight: 400; opacity: .85 }
.room h3 { display: flex; align-items: baseline; justify-content: space-between; gap: 8px; font-size: 1.07em; font-weight: 750 }

.room .body { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; align-items: start; gap: 16px 26px; min-height: 0; padding: 6px 18px 12px;
  overflow: auto; overscroll-behavior: contain; touch-action: pan-y; scroll-padding: 12px }
.room-waiting .body, .room-trouble .body { display: none }
.room .body > div:first-child, .room .players, .room .choices, .room .extras { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px }
.room .body > div:first-child { gap: 12px }
@container (min-width: 46em) or ((min-width: 38em) and (max-height: 24.9em)) {
  .room-lobby .body { grid-template: auto 1fr / repeat(2, minmax(0, 1fr)); row-gap: 8px }
  .room-lobby .rules { grid-area: 1 / 2 / 3 }
}

.room .invitation { display: grid; grid-template-columns: auto minmax(0, 1fr); align-items: center; gap: 8px 14px; padding: 12px; border-radius: var(--_round);
  background: color-mix(in srgb, var(--_accent) 13%, #0000) }
.room .qr { grid-row: span 2; width: 7.6em; border-radius: calc(var(--_round) / 2); image-rendering: pixelated }
.room .code small { display: block }
.room .code b { color: var(--_accent); font-size: min(2.3em, 8.6cqw); font-weight: 850; letter-spacing: .05em; line-height: 1.1; white-space: nowrap;
  -webkit-user-select: all; user-select: all }
.room .code span { margin-left: .3em }
.room .invitation :is(.buttons, .remark) { grid-column: 1 / -1 }
/* A guest can pass the link on too, but has come for the players and the rules. The field stays, to be copied from. */
.room .folded { position: relative; grid-template-columns: minmax(0, 1fr) auto; padding-block: 8px }
.room .folded .qr, .room .folded .remark:not(.news) { display: none }
.room .folded input { position: absolute; inset: 0 auto auto 0; width: 1px; padding: 0; opacity: 0; pointer-events: none }
.room .folded .code b { font-size: 1.5em }
.room .invitation.folded .buttons { grid-column: 2 }
.room .buttons, .room .actions, .group > div { display: flex; flex-wrap: wrap; align-items: center; gap: 6px }
.room input { height: 44px; padding: 0 12px; border: 1px solid var(--_line); border-radius: var(--_round); background: var(--_background); color: inherit;
  font: inherit; font-size: max(1em, 16px); text-overflow: ellipsis; -webkit-user-select: text; user-select: text }
.room input::placeholder { color: inherit; opacity: .7 }
.room :is(input, a):focus-visible { outline: 2px solid var(--_text); outline-offset: -2px }
.room .naming, .group { display: grid; grid-template-columns: 5.2em minmax(0, 1fr); align-items: start; gap: 8px }
.room .naming span, .group > span { display: flex; align-items: center; min-height: 44px; font-size: .87em; font-weight: 600; line-height: 1.15; overflow-wrap: normal }

.room .players > .toggle { justify-self: center }
.room ul { display: grid; grid-template-columns: minmax(0, 1fr); padding: 0; list-style: none }
.room li { display: flex; align-items: center; gap: 8px; min-height: 44px }
.room li + li { border-top: 1px solid var(--_faint) }
.room .chip { flex: none; width: 3.6em; height: 1.5em; border-radius: calc(var(--_round) / 2); object-fit: cover; object-position: right }
.room .away .chip { opacity: .35 }
.room .who { flex: 1; min-width: 0; font-weight: 650; line-height: 1.15 }
.room .who small { white-space: nowrap }
.room .state { flex: none; padding: 2px 10px; border-radius: 1em; background: var(--_faint); font-size: .8em; font-weight: 600 }
.room .is-ready { background: var(--_accent); color: var(--_background) }
.room .wins { flex: none; color: var(--_accent); font-weight: 750 }
.room .place { width: 1.4em; flex: none; white-space: nowrap; text-align: right; font-variant-numeric: tabular-nums }
.room .figure { min-width: 1.4em; font-size: 1.27em; font-weight: 800; text-align: right }
.room .own :is(.place, .figure) { color: var(--_accent); font-weight: 800 }

.room .rules { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-items: start; gap: 10px 14px }
.room .rules-summary { order: -1; display: grid; gap: 4px }
.room .rules-summary h3 { justify-content: start }
.room .summary { color: var(--_accent); font-size: 1.13em; font-weight: 750 }
.room .preview { width: min(10em, 28cqw); height: min(8em, 23cqw); object-fit: contain; object-position: right top }
.room .choices, .room .hints { display: grid; grid-column: 1 / -1; gap: 4px }
.room .maze { flex: 1; font-weight: 600; text-align: center }
/* Each is as large as a finger needs, and looks smaller. */
.toggle, .group a { min-height: 44px; padding: 0 12px; border-block: 3px solid #0000; background-clip: padding-box; font-size: .93em }
.group > div { gap: 0 5px }
.group a { display: flex; align-items: center; border-radius: calc(var(--_round) * 2); background-color: var(--_faint); color: inherit; font-weight: 600; text-decoration: none }
.toggle[aria-pressed=true] { background-color: var(--_accent); color: var(--_background) }
.room .strong { background: var(--_text); color: var(--_background) }
.room :is(.strong, .main, [aria-pressed=true]):focus-visible { outline-offset: 1px }
.room :is(.buttons, .actions) .toggle { border: 0; padding: 0 16px; font-size: 1em }

.room .foot { display: flex; flex-wrap: wrap; align-items: center; justify-content: end; gap: 8px 14px; padding: 10px 18px 14px }
.room-lobby .foot, .room-result .foot { border-top: 1px solid var(--_faint) }
.room .status { flex: 1 1 16em; font-size: .93em }
.room .objects { font-weight: 750 }
.room-waiting .foot { padding: 22px; text-align: center }
.room .actions { flex: 1 1 auto; justify-content: end }
.room .main { flex: 1 1 8em; max-width: 22em; min-height: 48px; font-size: 1.13em; font-weight: 750; background-image: linear-gradient(#0000 calc(100% - 4px), #0003 0) }
.room .is-set { background: var(--_faint); color: inherit }
@container (max-width: 28.7em) {
  .room .body, .room .foot { padding-inline: 12px }
  .room .head { padding-left: 12px }
  .room .qr { width: 6.4em }
  .room .chip { width: 2.6em }
  .room .group { grid-template-columns: minmax(0, 1fr); gap: 0 }
  .room .group > span { min-height: 0; padding-top: 4px }
}
@container (max-height: 24.9em) {
  .room-result { width: min(100% - 12px, 44em) }
  .room-result .head { padding-top: 6px }
  .room .title { font-size: 1.2em }
  .room-lobby .head { min-height: 0; padding-block: 0 5px !important }
  .room .invitation { padding: 8px; gap: 4px 10px }
  .room .qr { width: 5.6em }
  .room .code b { font-size: 1.5em }
  .room .status { flex-basis: 10em; line-height: 1.15 }
  .room .foot { padding-block: 4px }
  .room .main { min-height: 44px }
}

.room-banner { position: absolute; z-index: 1; inset: auto 0 4px; display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 0 10px;
  margin: 0 auto !important; width: fit-content; max-width: calc(100% - 12px); padding: 0 14px; border: 1px solid var(--_line); border-radius: var(--_round);
  background: var(--_background); box-shadow: 0 2px 8px #0002; font-size: .93em; font-weight: 600; line-height: 1.2; text-align: center; pointer-events: none }
.room-banner.high { inset: 4px 0 auto }
/* It stays in the page, so that a screen reader hears what comes into it. */
.room-banner:not(.shown) { opacity: 0 }
.room-banner [role=status] { flex: 1 1 auto; max-width: max(100cqw - 13em, 14em); padding: 6px 0 }
.room-banner.high [role=status], [data-room=play] .room-banner [role=status] { max-width: none }
.room-banner .title { font-size: 1.13em }
.room-banner .title + p { font-weight: 400 }
.room-offers { display: contents; pointer-events: auto }
.room-banner .group { display: block; flex-basis: 100% }
.room-banner .group > span { display: none }
.room-banner .group > div { justify-content: center }
.room-banner .toggle { padding: 0 9px }
@container (aspect-ratio > 1.6) and (min-width: 560px) and (max-height: 520px) {
  /* The bar's buttons are at the foot of the left column. */
  .room-banner:not(.high) { left: 156px; max-width: calc(100% - 162px) }
}
/* A watcher has the line for a whole game, so the board makes room for it. */
[data-room=watcher] .layout { --_foot: 48px; --_pad: 0px !important }

.room-bubbles { position: absolute; z-index: 3; inset: 6px 0 auto; display: flex; flex-wrap: wrap; justify-content: center; gap: 4px; font-size: max(.87em, 12px); pointer-events: none }
.room-bubbles p { padding: 4px 12px; border-radius: 1em; background: var(--_text); color: var(--_background); animation: bubble 3s }
@keyframes bubble { from, to { opacity: 0 } 5%, 90% { opacity: 1 } }
.race-table small { order: -3; font-size: .8em }

@media (forced-colors: active) {
  .toggle, .group a, .room .state, .room-bubbles p { border: 1px solid }
  .toggle[aria-pressed=true], .room .is-ready, .room .main { border: 3px solid !important }
  .room .qr { forced-color-adjust: none }
}
`;
