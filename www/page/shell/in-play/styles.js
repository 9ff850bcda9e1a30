// The gauges, a result's standing, the strip and the scenery.

export const IN_PLAY_CSS = /* css */ `
/* A gauge looks like the game's own figures beside it. */
.gauge {
  min-width: 0;
  line-height: 1.1;
  small {
    display: flex;
    gap: 4px;
    font-size: 0.8em;
    letter-spacing: 0.03em;
  }
  span {
    max-width: 9em;
    overflow: hidden;
    opacity: 0.8;
    text-overflow: ellipsis;
    text-transform: uppercase;
  }
  em {
    font-style: normal;
    font-weight: 700;
    letter-spacing: 0;
  }
  b {
    display: block;
    font-size: 1.47em;
    font-weight: 500;
  }
  .gold {
    color: color-mix(in srgb, #e79b00 62%, var(--text));
  }
  .ahead {
    color: color-mix(in srgb, #12a150 55%, var(--text));
  }
  .behind {
    color: color-mix(in srgb, #f0372d 62%, var(--text));
  }
}
/* It has the last row of the result's card, with at most one short button. */
.result-standing {
  display: flex;
  flex: 99 1 62%;
  align-items: center;
  justify-content: center;
  gap: 10px;
  /* There the other buttons would shrink to make room for it. */
  @media (max-height: 640px) and (orientation: landscape) {
    flex-basis: 100%;
  }
}
.small-histogram {
  display: flex;
  flex: none;
  align-items: end;
  gap: 1px;
  height: 26px;
  border-bottom: 1px solid;
  i {
    width: 4px;
    background: var(--text);
    opacity: 0.3;
    forced-color-adjust: none;
  }
  .yours {
    background: var(--accent);
    opacity: 1;
  }
}
.spare-room {
  display: none;
  flex: none;
  /* Fixed, so that a split does not wrap the title anew and move the board. */
  width: min(7em, 27vw);
  font-variant-numeric: tabular-nums;
}
/* A phone's bar has room for one, in place of a button that a key or the menu can stand in for. The timer moves down. */
@media (max-width: 540px), (max-height: 420px) {
  .has-two-gauges .timer {
    display: none;
  }
  .has-two-gauges + .strip .spare-room {
    display: block;
  }
}
@media (max-width: 460px) {
  .gauge b {
    font-size: 1.2em;
    line-height: 1.33;
  }
  .has-gauge::part(fullscreen-button),
  .has-gauge::part(mute-button) {
    display: none;
  }
}

.strip:not([hidden]) {
  display: flex;
  align-items: center;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 12px;
  /* The game would cover the top of a focus ring. */
  padding: 3px 12px;
  min-height: 50px;
  font-size: min(1em, max(15px, min(5vw, 4vh)));
  white-space: nowrap;
  /* A swipe may begin here. */
  touch-action: none;
}
.strip strong {
  /* It wraps beside the buttons, until large type leaves it too little room there. */
  flex: 1 1 6ch;
  max-width: max-content;
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
  overflow: hidden;
  line-height: 1.2;
  white-space: normal;
  overflow-wrap: anywhere;
}
.strip button {
  flex: none;
}
.pilot-controls,
.strip label {
  display: flex;
  align-items: center;
  gap: 8px;
  min-height: 44px;
}
.strip [type="range"] {
  flex: 1 1 200px;
  min-width: 60px;
  height: 44px;
}
.strip .rate {
  min-width: 3em;
  font-variant-numeric: tabular-nums;
}
@media (max-width: 540px) {
  .strip.roomy {
    align-content: start;
    min-height: 94px;
  }
  .roomy strong {
    max-width: none;
  }
  .pilot-controls {
    order: 1;
    width: 100%;
  }
}

/* Boughs hang from the upper corners and plants stand in the lower, within the columns that front.css keeps for the tiles. */
.scenery {
  --width: min(var(--tile-room) - 8px, 29dvh);
  display: none;
}
@media (min-aspect-ratio: 23 / 20) and (min-height: 521px) and (forced-colors: none) {
  body:not(.beside-sheet) .scenery {
    display: block;
  }
}
.scenery svg {
  position: absolute;
  z-index: -1;
  width: var(--width);
  opacity: 0.7;
  pointer-events: none;
  @media (prefers-reduced-motion: no-preference) {
    transition: opacity 0.5s;
    animation: sprout 0.5s;
  }
  &.bough {
    top: 0;
  }
  &.bed {
    bottom: 0;
  }
  &.right {
    right: 0;
    scale: -1 1;
  }
  /* Two sides of one size would look like a mirror. */
  &.bough.right,
  &.bed.left {
    width: calc(var(--width) * 0.76);
  }
}
.at-door .scenery svg {
  opacity: 0;
  transition-duration: 0s;
}
@keyframes sprout {
  from {
    opacity: 0;
  }
}
`;
