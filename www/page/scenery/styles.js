// Boughs hang from the upper corners and plants stand in the lower, within the columns that front.css keeps for the tiles.

export const SCENERY_CSS = /* css */ `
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
