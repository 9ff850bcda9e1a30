// The buttons and fields that the strip and the panels share. Either may come first, so each begins its sheet with these.

export const CONTROLS_CSS = /* css */ `
/* Buttons inside the game are the game's to style. */
:where(dialog, .strip) button {
  min-width: 44px;
  min-height: 44px;
  padding: 0 16px;
  border: 0;
  border-radius: 22px;
  background: var(--faint);
  color: inherit;
  font: inherit;
  font-weight: 600;
  cursor: pointer;
  touch-action: manipulation;
  &.main {
    background: var(--accent);
    color: var(--background);
  }
  &:disabled,
  &[aria-disabled="true"] {
    cursor: default;
    opacity: 0.55;
  }
  @media (hover: hover) {
    &:enabled:hover {
      box-shadow: inset 0 0 0 200px var(--faint);
    }
  }
}
:where(dialog, .strip) :focus-visible {
  outline: 2px solid var(--text);
  outline-offset: 1px;
}
input {
  accent-color: var(--accent);
}
input[type="checkbox"] {
  width: 22px;
  height: 22px;
}
`;
