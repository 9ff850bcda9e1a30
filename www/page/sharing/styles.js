export const SHARE_CSS = /* css */ `
.sharing {
  display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 16px 24px;
  canvas { max-width: min(100%, 260px); max-height: min(240px, 100dvh - 110px) }
  ul { display: grid; flex: 1 1 220px; gap: 14px; max-width: 360px }
  li { display: grid; gap: 4px; text-align: center }
}
`;
