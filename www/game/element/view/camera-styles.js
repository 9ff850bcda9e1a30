// Under a camera the board takes all the room that the bar leaves, and the steering buttons lie over it.

export const CAMERA_CSS = /* css */ `
.overview[aria-pressed=true] { background: var(--_accent); color: var(--_background) }
@container (max-width: 429px) { .overview:not([hidden]) ~ .fullscreen { display: none } }
.frame.camera .layout { grid-template: "bar" var(--_bar) "stage" minmax(0, 1fr) "foot" var(--_foot) / 100%; padding: 0 }
.camera .stage { height: auto }
.frame.camera .stage canvas { width: 100%; border-radius: 0 }
.camera .pad { grid-area: stage; position: relative; inset: auto; place-self: end; margin: 10px !important; gap: 2px; width: 150px; height: 150px;
  grid-template: ". up ." 1fr "left . right" 1fr ". down ." 1fr / 1fr 1fr 1fr }
.camera.meadow .pad { justify-self: start }
.camera .pad button { background: color-mix(in srgb, var(--_background) 55%, #0000); box-shadow: inset 0 0 0 1px var(--_line) }
@container (aspect-ratio > 1.6) and (min-width: 560px) and (max-height: 520px) {
  .frame.camera .layout { grid-template: "bar stage" minmax(0, 1fr) "bar foot" var(--_foot) / 156px minmax(0, 1fr) }
  .camera :is(.ready, .count) { grid-column: stage }
}
`;
