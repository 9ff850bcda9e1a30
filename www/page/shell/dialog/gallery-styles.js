// A card is a picture, a name and a line. A gallery has `--across` of them to a row.

export const GALLERY_CSS = /* css */ `
dialog .card {
  position: relative; display: grid; grid-template-columns: 100%; align-content: start; gap: 1px; height: 100%; padding: 4px 4px 7px;
  border-radius: 15px; background: var(--paper); box-shadow: var(--lift); font-weight: 400; text-align: left;
  canvas { width: 100%; margin-bottom: 4px; aspect-ratio: var(--shape, 3 / 2); border-radius: 11px; object-fit: var(--fit, cover) }
  > :is(strong, small, em) { padding: 0 6px }
  > strong { font: 800 0.9375rem / 1.25 var(--round); overflow-wrap: anywhere }
  > small { line-height: 1.25 }
  > em { margin-top: 3px; color: var(--accent); font-size: 0.8125rem; font-style: normal; font-weight: 700 }
}
.gallery {
  > div { display: grid; grid-template-columns: repeat(var(--across, 2), minmax(0, 1fr)); gap: 10px 8px }
  label { position: relative }
  input { position: absolute; z-index: 1; width: 100%; height: 100%; opacity: 0; cursor: pointer }
  :focus-visible + .card { outline: 3px solid var(--text); outline-offset: 4px }
  @media (hover: hover) {
    :hover + .card { background: var(--tint) }
  }
  &.three { --across: 3 }
  &.four { --across: 4 }
  &.low { --shape: 2 / 1 }
  &.reel > div { grid-auto-columns: 104px; grid-auto-flow: column; grid-template-columns: none; margin: -8px; padding: 8px 8px 14px;
    overflow-x: auto; scrollbar-width: thin; scrollbar-color: var(--line) #0000 }
  &.framed { --fit: contain }
  &.small .card { text-align: center }
  &.small .card > strong { padding: 0; font-size: 0.875rem }
  &.small .card > small { padding: 0; font-size: 0.75rem }
  &.rows { --across: 1 }
  &.rows .card { grid-template: auto 1fr / 34% 1fr; gap: 2px 6px; padding: 4px }
  &.rows canvas { grid-row: span 2; margin: 0 }
  &.rows strong { padding-top: 6px }
}
dialog :checked + .card {
  --lift: 0 0 0 3px var(--accent);
  background: var(--tint);
  &::after { content: ""; position: absolute; top: -5px; right: -4px; width: 24px; height: 24px; border: 2px solid var(--background);
    border-radius: 50%; box-sizing: border-box; background: var(--accent) }
  /* The tick is drawn, since fonts differ in theirs. */
  &::before { content: ""; position: absolute; z-index: 1; top: 1px; right: 5px; width: 4px; height: 8px; border: solid var(--background);
    border-width: 0 2.5px 2.5px 0; rotate: 42deg; pointer-events: none }
  @media (forced-colors: active) { border: 4px solid }
}
dialog .price {
  position: absolute; top: 8px; right: 8px; display: flex; align-items: center; gap: 2px; padding: 2px 8px 2px 5px; border-radius: 12px;
  background: #2a2118; color: #ffd75e; font-size: 0.8125rem;
  .icon { width: 15px; stroke-width: 2.4 }
}
.gallery [aria-disabled="true"] + .card { --lift: inset 0 0 0 1.5px var(--edge); background: none }
`;
