// The daily's courses and medals.

export const DAILY_CSS = /* css */ `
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
