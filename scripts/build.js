// npm run build

import { announce, ask, fromRoot, ROOT } from "./lib/run.js";
import { preparePkg } from "./lib/setup.js";
import { buildIfStale } from "./lib/stamp.js";

preparePkg();
const settings = {
  node: process.version,
  rust: ask("rustc", ["--version"]),
  variables: Object.entries(process.env)
    .filter(([name]) => /^(SITE_URL$|SERVER_URL$|CARGO_PROFILE_)/.test(name))
    .sort(),
};
const hasBuilt = await buildIfStale(ROOT, settings, async () => {
  announce("Bundling dist/");
  // Imported only now, since it needs the packages that may just have been installed.
  const { buildDist } = await import("./lib/dist.js");
  await buildDist(fromRoot("dist"));
});
if (!hasBuilt) announce("dist/ is up to date");
