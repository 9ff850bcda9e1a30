// The panels' style sheet. It is a script so that it loads with them, and not before the first move.

export const CSS_TEXT = /* css */ `
dialog {
  width: min(600px, 100vw); max-width: 100vw; max-height: min(100dvh, 860px); margin: auto; padding: 0;
  border: 1px solid var(--line); border-radius: 20px; background: var(--background); color: inherit;
  box-shadow: 0 20px 60px #0004; overflow: hidden;
  &[open] { display: flex }
  &::backdrop { background: #0007 }
  &.wide { width: min(1120px, 100vw) }
  @media (max-width: 600px) or (max-height: 500px) { width: 100vw; height: 100dvh; max-height: none; border: 0;
    border-radius: 0 }

  /* The menu leaves the board in view, as its preview. */
  &.sheet {
    width: var(--sheet); height: 100dvh; max-height: none; margin: 0 0 0 auto; border: 0;
    border-left: 1px solid var(--line); border-radius: 0; box-shadow: none;
    &::backdrop { background: none }
    @media (orientation: portrait) { width: 100vw; height: 62dvh; margin: auto 0 0; border-left: 0;
      border-top: 1px solid var(--line) }
  }
  h2 { flex: 1; font-size: 21px }
  h3 { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 12px;
    margin-top: 10px; font-size: 16px; overflow-wrap: anywhere }
  small { font-size: 13px; font-weight: 400; opacity: 0.8 }
  ul, ol { padding: 0; list-style: none }
  textarea, [type="number"], [type="text"] { min-height: 44px; padding: 8px 10px; border: 1px solid var(--line);
    border-radius: 10px; background: none; color: inherit; font: inherit; font-size: 16px }
  [type="number"] { width: 76px }
  [type="text"] { flex: 1; min-width: 0 }
  fieldset { min-width: 0; padding: 0; border: 0 }
  legend { padding: 0 0 4px; font-size: 13px; opacity: 0.8 }
}
body:has(.sheet[open]) {
  main {
    right: var(--sheet);
    @media (orientation: portrait) { right: 0; bottom: 62dvh }
  }
}

.panel { display: flex; flex: 1; flex-direction: column; min-width: 0 }
.head { display: flex; align-items: center; gap: 8px; padding: 12px 20px }
.body,
.side,
.record { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 12px }
.body { padding: 4px 20px 20px; overflow: auto; overscroll-behavior: contain }
.buttons,
.chips { display: flex; flex-wrap: wrap; gap: 6px }
.tiles {
  display: grid; grid-template-columns: repeat(3, 1fr); gap: 6px;
  button { min-height: 52px; padding: 0 6px; border-radius: 12px; line-height: 1.15 }
}
.pair { display: grid; grid-template-columns: 1fr 1fr; gap: 20px }
.field { display: flex; align-items: center; justify-content: space-between; gap: 10px; min-height: 44px }
.chips {
  gap: 4px;
  label { position: relative; flex: auto }
  input { position: absolute; width: 100%; height: 100%; opacity: 0; cursor: pointer }
  span { display: grid; place-items: center; min-width: 44px; min-height: 44px; padding: 0 7px;
    border: 1px solid var(--line); border-radius: 10px; font-size: 14px }
  :checked + span { border-color: var(--accent); background: var(--accent); color: var(--background); font-weight: 600 }
  :focus-visible + span { outline: 2px solid var(--text); outline-offset: 1px }
  @media (forced-colors: active) {
    :checked + span { border-width: 4px }
  }
}

.keys {
  display: grid; grid-template-columns: repeat(auto-fill, minmax(250px, 1fr)); gap: 4px;
  button { display: flex; align-items: center; justify-content: space-between; gap: 8px; padding: 0 10px;
    border-radius: 10px; font-weight: 400; text-align: left }
  span { white-space: nowrap }
  kbd { margin-left: 3px; padding: 2px 6px; border: 1px solid var(--line); border-radius: 5px;
    background: var(--background); font: inherit; font-size: 13px }
}
.foods li {
  display: flex; align-items: center; gap: 12px; padding: 4px 0;
  canvas { flex: none; width: 36px }
}

.thumbnail { display: block; max-width: 100% }
.levels {
  display: grid; grid-template-columns: repeat(auto-fill, minmax(150px, 1fr)); gap: 14px 10px;
  li { display: grid; align-content: start; gap: 4px }
  button { border-radius: 12px }
  li > :first-child { display: grid; gap: 2px; padding: 8px; text-align: left }
  canvas { width: 100%; margin-bottom: 4px }
}
.daily canvas { max-height: min(256px, 100dvh - 270px); margin: auto }
.figures {
  display: grid; grid-auto-columns: 1fr; grid-auto-flow: column; gap: 6px; text-align: center;
  dt { font-size: 13px; opacity: 0.8 }
  dd { font-size: 20px; font-weight: 700; line-height: 44px; font-variant-numeric: tabular-nums }
  button { width: 100%; padding: 0; border-radius: 10px; background: none; color: var(--accent); font-weight: 700 }
}
.record { padding-bottom: 16px; border-bottom: 1px solid var(--line) }
.chart {
  display: grid; grid-template-columns: repeat(12, minmax(0, 1fr)); gap: 2px;
  button { display: flex; flex-direction: column; justify-content: end; min-width: 0; height: 70px; padding: 0;
    border-radius: 4px; background: none; font-size: 11px; text-align: center }
  i { width: 100%; border-radius: 4px 4px 0 0; background: var(--accent) }
  .helped { background: repeating-linear-gradient(45deg, var(--line) 0 3px, var(--faint) 3px 6px) }
}

.editor {
  display: grid; grid-template-columns: minmax(0, 1fr) 320px; gap: 20px;
  @media (max-width: 760px) { grid-template-columns: minmax(0, 1fr) }
}
.drawing { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 8px }
.toolbar {
  align-items: end;
  fieldset { flex: 1 }
  button { padding: 0 12px }
}
.easel canvas { display: block; max-width: 100%; max-height: max(240px, min(100dvh, 860px) - 230px); margin: auto;
  cursor: crosshair; touch-action: none }
.verdict { min-height: 1.4em; font-weight: 700 }
.mazes li {
  display: flex; gap: 4px; margin-bottom: 4px;
  button { border-radius: 10px }
  > :first-child { display: flex; flex: 1; align-items: center; gap: 10px; min-width: 0; padding: 6px;
    text-align: left }
  span { overflow: hidden; text-overflow: ellipsis }
  canvas { flex: none; width: 56px; height: 46px; object-fit: contain }
}
`;
