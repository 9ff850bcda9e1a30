// The campaign's seasons and stars, and the daily's courses and medals.

export const PROGRESS_CSS = /* css */ `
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

.courses {
  --shape: 1; --fit: contain;
  display: grid; grid-template-columns: repeat(auto-fit, minmax(var(--least, 14ch), 1fr)); gap: 12px;
  .card { grid-template-rows: auto auto 1fr }
  .card canvas { max-height: max(90px, 100dvh - 300px); background: none !important }
  .card > strong { font-size: 1.1875rem }
  @media (max-width: 600px) {
    grid-template-columns: 100%;
    .card { grid-template: auto 1fr auto auto / 36% 1fr; gap: 1px 6px; padding: 5px }
    .card > * { grid-column: 2 }
    .card canvas { grid-area: 1 / 1 / 5; margin: 0 }
  }
  @media (max-height: 500px) and (min-width: 761px) {
    --least: 23ch;
    gap: 8px;
    .card { grid-template: auto 1fr auto auto / 54% minmax(0, 1fr); gap: 1px 0; padding: 5px }
    .card > * { grid-column: 2 }
    .card canvas { grid-area: 1 / 1 / 5; align-self: center; max-height: none; margin: 0 }
    .card > strong { font-size: 1.0625rem; overflow-wrap: normal }
    .medals { gap: 2px; padding: 6px 0 2px 6px }
    .medal { width: 32px; height: 32px }
  }
}
.medals { display: flex; gap: 6px; padding: 6px 6px 2px }
.medal {
  display: grid; place-items: center; width: 34px; height: 34px; border: 2px dashed var(--line); border-radius: 50%; font-size: 0.875rem;
  font-style: normal; font-weight: 800;
  &:is(.bronze, .silver, .gold) { border: 2px solid color-mix(in srgb, var(--metal) 65%, #000); color: #241a0c;
    background: radial-gradient(circle at 32% 26%, #fff9, #0000 55%) var(--metal) }
  &.bronze { --metal: #dd9557 }
  &.silver { --metal: #c6ced8 }
  &.gold { --metal: #ffcb2e }
}
.week {
  display: grid; grid-template-columns: repeat(auto-fit, minmax(4ch, 1fr)); gap: 4px; font-size: 0.8125rem; text-align: center;
  li { padding: 5px 0 7px; border-radius: 12px; background: var(--faint) }
  .played { background: color-mix(in srgb, var(--accent) 22%, var(--paper)); font-weight: 700 }
  [aria-current] { box-shadow: inset 0 0 0 2px var(--accent) }
  span { display: flex; justify-content: center; gap: 1px; margin-top: 2px }
  .medal { width: min(14px, 3vw); height: min(14px, 3vw); border-width: 1px !important; border-style: solid }
}
`;
