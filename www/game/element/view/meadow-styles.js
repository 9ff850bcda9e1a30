// The table, the news and the dash button lie over the meadow, and let every swipe through but the button's own.

export const MEADOW_CSS = /* css */ `
.frame.meadow .layout { --_standings: 0px }
.meadow .bar { flex-wrap: nowrap }
.leaders, .news { position: absolute; pointer-events: none; border-radius: calc(var(--_round) * .7); contain: content }
.leaders { top: 6px; left: 6px; min-width: 10.6em; max-width: 14em; padding: 4px 7px; list-style: none; font-size: clamp(11px, 1.9cqmin, 15px); font-variant-numeric: tabular-nums;
  background: color-mix(in srgb, var(--_background) 72%, #0000) }
.leaders li { display: flex; gap: .4em; align-items: center; white-space: nowrap }
.leaders i { min-width: 1.2em; font-style: normal; text-align: right }
.leaders span { flex: 1; overflow: hidden; text-overflow: ellipsis; border-left: .35em solid var(--_seat); padding-left: .35em; line-height: 1.15 }
.leaders b { font-weight: 500 }
.leaders .own, .leaders .own b { font-weight: 800 }
.crowned b::before { content: ""; display: inline-block; width: 1em; height: .75em; margin-right: .25em; background: #e0a100;
  clip-path: polygon(0 0, 28% 45%, 50% 0, 72% 45%, 100% 0, 90% 100%, 10% 100%) }
.news { z-index: 2; inset: 6px 0 auto; width: fit-content; max-width: 94%; margin: auto !important; padding: 3px 12px; text-align: center; font-size: .87em; font-weight: 700;
  color: var(--_background); background: var(--_text) }
.news.good { color: #111; background: #ffd23f }
.frame .dash { display: none; position: absolute; right: 18px; bottom: 28px; width: 84px; height: 84px; border-radius: 50%; touch-action: none; -webkit-touch-callout: none;
  color: var(--_background); background: color-mix(in srgb, var(--_accent) 80%, #0000); box-shadow: 0 0 0 2px var(--_background) }
.frame[data-play=live] .dash { display: var(--_padded, none) }
@media (pointer: coarse) { .frame[data-play=live][data-controls=bar] .dash { display: grid } }
.dash svg { width: 44px; fill: currentColor }
.frame .dash.held { background: var(--_accent); scale: .92 }
@container (max-width: 699px) and (min-height: 400px) { .news { top: max(114px, 8.4em) } }
@container (max-width: 359px) { .meadow .best { display: none } }
@container (max-width: 299px) or (max-height: 259px) {
  .leaders li:not(.own, :first-child), .frame.camera .pad { display: none }
  .frame .dash { inset: auto auto 6px 6px; width: 52px; height: 52px }
}
[data-controls=none] :is(.leaders, .news) { display: none }
`;
