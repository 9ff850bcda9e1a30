// A challenge's table, and the list of them.

export const CHALLENGE_CSS = /* css */ `
.challenge-deal, .challenges button {
  display: flex; align-items: center; gap: 12px; text-align: left;
  canvas { flex: none; width: 84px; height: 68px; object-fit: contain; background: none !important }
  p, span { display: grid; justify-items: start; gap: 3px; min-width: 0; line-height: 1.25; overflow-wrap: anywhere }
}
@media (max-height: 500px) {
  .challenge-deal :is(canvas, small) { display: none }
}
.challenges { display: grid; gap: 8px }
.challenges button { width: 100%; padding: 6px 10px 6px 6px; border-radius: 14px }
:is(.challenges, .table) em { padding: 1px 8px; border-radius: 10px; background: var(--text); color: var(--background);
  font-size: 0.8125rem; font-style: normal; font-weight: 700 }
.table {
  display: grid; gap: 2px;
  li { display: flex; align-items: center; gap: 8px; padding: 3px 6px; border-radius: 14px }
  li:nth-child(odd) { background: var(--faint) }
  li.own { background: var(--tint); box-shadow: inset 0 0 0 2px var(--accent) }
  .medal { flex: none }
  .medal:not(.gold, .silver, .bronze) { border-color: #0000 }
  p { flex: 1; min-width: 0; font-weight: 600; line-height: 1.25; overflow-wrap: anywhere }
  em { display: inline-block }
  strong { font: 800 1.0625rem var(--round); font-variant-numeric: tabular-nums; white-space: nowrap }
  .round .icon { width: 20px }
  /* So that the figures stand in one column, though only some rows can be removed. */
  &.with-bins strong + .round:last-child { margin-right: 52px }
}
`;
