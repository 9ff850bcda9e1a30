// The stars on a level's result. These rules go into the game's own sheet.

export const STARS_CSS = /* css */ `
.stars { display: flex; gap: 3px }
.stars i { width: 1.9em; height: 1.9em; background: var(--_line); scale: .7; forced-color-adjust: none;
  clip-path: polygon(50% 2%, 66% 33%, 100% 38%, 75% 63%, 81% 97%, 50% 81%, 19% 97%, 25% 63%, 0 38%, 34% 33%) }
.stars .earned { background: linear-gradient(#ffc933, #d98200); scale: 1; animation: earn .3s 1.1s backwards }
.earned + .earned { animation-delay: 1.3s }
.earned:last-child { animation-delay: 1.5s }
@keyframes earn { from { scale: 0; rotate: -90deg } 70% { scale: 1.3 } }
@media (prefers-reduced-motion: reduce) { .stars .earned { animation: none } }
@media (forced-colors: active) { .stars i { background: GrayText } }
`;
