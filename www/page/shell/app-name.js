// The name under which the built site is installed. A manifest has one language, so the build writes one for each.

import { language, watchLanguage } from "../text/text.js";

export function nameInstalledApp() {
  const link = document.querySelector("link[rel=manifest]");
  const follow = () => {
    const manifest = language() === "zh" ? "manifest-zh.webmanifest" : "manifest.webmanifest";
    if (link?.getAttribute("href") !== manifest) link?.setAttribute("href", manifest);
  };
  watchLanguage(follow);
  follow();
}
