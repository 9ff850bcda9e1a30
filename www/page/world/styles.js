// The world's histogram.

export const WORLD_CSS = /* css */ `
.world {
  display: grid; gap: 4px;
  p strong { display: block; font: 800 1.375rem / 1.2 var(--round) }
}
.histogram {
  display: flex; gap: 14px;
  figure { flex: 1 1 0; min-width: 0; text-align: center }
  ol { display: flex; justify-content: center; gap: 2px }
  li { position: relative; flex: 1; min-width: 0; max-width: 56px; padding: 26px 0 20px }
  li > span { display: flex; align-items: end; height: clamp(60px, 22dvh, 160px); border-bottom: 2px solid var(--line) }
  i { position: relative; flex: 1; border-radius: 5px 5px 0 0; background: color-mix(in srgb, var(--accent) 38%, var(--paper));
    font-style: normal; forced-color-adjust: none }
  .yours { background: var(--accent) }
  b, li small { position: absolute; left: 50%; translate: -50%; white-space: nowrap }
  b { bottom: calc(100% + 3px); z-index: 1; padding: 0 7px; border-radius: 10px; background: var(--text); color: var(--background); font-size: 0.8125rem }
}
`;
