// What lies in a replay's controls. styles.js keeps the room for them.

export const TRANSPORT_CSS = /* css */ `
.track { position: relative; flex: 1; min-width: 0 }
input { display: block; width: 100%; height: 44px; outline: 0; accent-color: var(--_accent) }
.readout { position: absolute; inset: auto 0 -5px; width: fit-content; margin: auto !important; padding: 1px 8px; border-radius: 6px; font-size: .8em; text-align: center; font-variant-numeric: tabular-nums; white-space: nowrap; pointer-events: none }
`;
