// The campaign's seasons and stars.

export const CAMPAIGN_CSS = /* css */ `
.season {
  padding: 6px 12px 14px; border-radius: 20px; background: color-mix(in srgb, var(--ground) 55%, var(--background));
  h3 { margin: 4px 4px 8px; font-size: 1.25rem }
  h3 small { display: flex; align-items: center; gap: 3px; font-size: 0.9375rem; font-weight: 700; opacity: 1 }
  h3 .icon { width: 18px }
}
.levels {
  --shape: 5 / 4; --fit: contain;
  /* Three abreast, or fewer in large type. */
  display: grid; grid-template-columns: repeat(auto-fill, minmax(max(30%, var(--least, 10ch)), 1fr)); gap: 10px 7px;
  li { position: relative }
  .card { width: 100%; grid-template-rows: auto auto 1fr }
  .card > :is(strong, small, em) { padding: 0 3px; font-size: 0.75rem }
  .card > strong { font-size: 0.8125rem }
  .card canvas { background: var(--ground) }
  .card[aria-disabled] { --lift: inset 0 0 0 1px var(--edge); background: none; opacity: 1 }
  .card[aria-disabled] canvas { opacity: 0.6 }
  .card[autofocus] { --lift: 0 0 0 3px var(--accent) }
  .price { padding: 4px }
  /* Its disc is smaller than the place that takes a finger. */
  .round { --lift: 0 0 #0000; position: absolute; right: -4px; bottom: -4px; border: 8px solid #0000; background: var(--tint) padding-box; color: var(--accent) }
  .round .icon { width: 20px }
  .stars { display: flex; padding: 3px 3px 0 }
  .stars i { width: 19px; height: 19px; background: var(--line); forced-color-adjust: none;
    clip-path: polygon(50% 2%, 66% 33%, 100% 38%, 75% 63%, 81% 97%, 50% 81%, 19% 97%, 25% 63%, 0 38%, 34% 33%) }
  .stars i:not(.earned) { scale: 0.7 }
  .stars .earned { background: linear-gradient(#ffc933, #e08700) }
  @media (max-width: 699px) {
    .card > em { display: none }
  }
  @media (min-width: 700px) {
    --least: 19ch;
    gap: 10px;
    .card { grid-template: auto 1fr auto auto / 40% 1fr; gap: 1px 7px; padding: 5px }
    .card > :not(canvas, .price) { grid-column: 2 }
    .card canvas { grid-area: 1 / 1 / 5 / 2; margin: 0 }
    .card > strong { padding-top: 3px; font-size: clamp(0.875rem, 1.5vw, 1.0625rem) }
    .card > small { font-size: 0.8125rem }
    .price { top: auto; bottom: 8px }
  }
}
.foot canvas { flex: none; width: 64px; height: 44px; border-radius: 9px; object-fit: contain }
`;
