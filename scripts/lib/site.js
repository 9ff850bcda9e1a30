// Makes the site: as a folder for a static host, and as the one file snake.html.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { ZH } from "../../www/page/text/zh.js";
import { bundle, bundleAsText, bundleGlue, hashOf, minifyAgain, rewrite } from "./bundle.js";
import { shortenPrivateNames } from "./private-names.js";
import { fromRoot } from "./run.js";

const MANIFEST = "manifest.webmanifest";
/** www/page/settings/settings.js links to this one for a Chinese reader. */
const CHINESE_MANIFEST = "manifest-zh.webmanifest";

/** The site's scripts and its style sheet, by their paths in `dist`. @param {string} dist @param {Record<string, unknown>} constants */
async function buildAssets(dist, constants) {
  const entryPoints = { site: "www/page/main.js", style: "www/page/site.css" };
  const names = { entryNames: "[name]-[hash]", chunkNames: "[name]-[hash]" };
  // As if every late part imported the whole site. That keeps the site in one chunk, which compresses better than several.
  const splitting = { splitting: true, inject: [entryPoints.site] };
  const options = { entryPoints, outdir: join(dist, "assets"), metafile: true, ...splitting, ...names };
  const { metafile } = await bundle(
    { ...options, plugins: [bundleGlue("site")], ...shortenPrivateNames("www") },
    constants,
  );
  const outputs = metafile?.outputs ?? {};
  /** @param {string} language */
  const packOf = (language) =>
    basename(String(Object.keys(outputs).find((path) => outputs[path].entryPoint?.endsWith(`packs/${language}.js`))));
  await bundle(
    { entryPoints: { early: "www/early/fetches.js" }, outdir: options.outdir, plugins: [bundleGlue("site")], ...names },
    { ...constants, BUILT_PACKS: { en: packOf("en"), zh: packOf("zh") } },
  );
  const all = readdirSync(join(dist, "assets")).map((name) => `assets/${name}`);
  for (const script of all.filter((path) => path.endsWith(".js"))) await minifyAgain(join(dist, script));
  const early = String(all.find((path) => path.startsWith("assets/early-")));
  const script = String(all.find((path) => path.startsWith("assets/site-")));
  const style = String(all.find((path) => path.startsWith("assets/style-") && path.endsWith(".css")));
  return { all, early, script, style, firstChunks: importedAtOnce(script, outputs) };
}

/**
 * The chunks that a script cannot start without.
 * @param {string} script
 * @param {import("esbuild").Metafile["outputs"]} outputs
 */
function importedAtOnce(script, outputs) {
  const entry = Object.keys(outputs).filter((path) => path.endsWith(script));
  // A set's loop also visits what is added on the way, which takes in the imports of imports.
  const needed = new Set(entry);
  for (const output of needed) {
    for (const { kind, path } of outputs[output].imports) if (kind === "import-statement") needed.add(path);
  }
  return [...needed].slice(1).map((path) => `assets/${basename(path)}`);
}

/**
 * Copies a picture under a name made from its content. Browsers keep an icon for as long as its address stays the same.
 * @param {string} dist
 * @param {string} source
 */
function copyHashed(dist, source) {
  const bytes = readFileSync(fromRoot(source));
  const { name, ext } = parse(source);
  const hashedName = `${name}-${hashOf(bytes)}${ext}`;
  writeFileSync(join(dist, hashedName), bytes);
  return hashedName;
}

/** Writes the manifests and the icons that they list. @param {string} dist @returns {Record<string, string>} Their new names. */
function buildManifest(dist) {
  const manifest = JSON.parse(readFileSync(fromRoot("www/page", MANIFEST), "utf8"));
  /** @type {Record<string, string>} */
  const icons = {};
  for (const icon of manifest.icons) {
    icons[icon.src] = copyHashed(dist, `www/page/icons/${icon.src}`);
    icon.src = icons[icon.src];
  }
  writeFileSync(join(dist, MANIFEST), JSON.stringify(manifest));
  const chinese = { ...manifest, lang: "zh-Hans", name: ZH.title, short_name: ZH.title };
  writeFileSync(join(dist, CHINESE_MANIFEST), JSON.stringify(chinese));
  return icons;
}

/** An address from the environment, with one slash at its end. @param {string} variable @param {string} what @param {string} example */
function folderUrl(variable, what, example) {
  const url = process.env[variable];
  if (url && !/^https?:\/\/[^\s"&?#]+$/.test(url))
    throw new Error(`${variable} must be the address of ${what}, such as ${example}, not ${url}`);
  return url ? url.replace(/\/*$/, "/") : undefined;
}

/**
 * The picture that a chat shows with a link. Open Graph wants its whole address, so it needs the site's own.
 * There is no `og:url`: a chat would link to that, and lose the replay or the maze in the fragment.
 * @param {string} dist
 * @param {string | undefined} siteUrl
 */
function buildPreview(dist, siteUrl) {
  if (!siteUrl) return [];
  const address = new URL(copyHashed(dist, "www/page/icons/preview.png"), siteUrl);
  return [
    `<meta property="og:image" content="${address}" />`,
    '<meta property="og:image:alt" content="A jade snake chasing peaches on a spring lawn" />',
    '<meta name="twitter:card" content="summary_large_image" />',
  ];
}

/** @param {string} dist @param {string[]} files What it keeps, besides the page. */
async function buildServiceWorker(dist, files) {
  // A browser installs the worker again only if it has changed, so it must change with any file that it keeps.
  const name = hashOf(Buffer.concat(["index.html", ...files].map((file) => readFileSync(join(dist, file)))));
  const release = { name, files: ["./", ...files] };
  await bundle(
    { entryPoints: ["www/worker/service-worker.js"], outdir: dist, format: "iife" },
    { BUILT_RELEASE: release },
  );
}

/** @param {string} dist @param {string} wasmName @param {string} onlineWasmName It is of no use offline, and is not kept. */
export async function buildSite(dist, wasmName, onlineWasmName) {
  const assets = await buildAssets(dist, {
    BUILT_WASM: `../${wasmName}`,
    BUILT_ONLINE_WASM: `../${onlineWasmName}`,
    BUILT_SERVER_URL: folderUrl("SERVER_URL", "the server", "https://rooms.example"),
  });
  const icons = buildManifest(dist);
  const tags = [
    ...buildPreview(dist, folderUrl("SITE_URL", "the site's folder", "https://games.example/snake")),
    `<link rel="icon" href="${icons["icon.svg"]}" />`,
    `<link rel="apple-touch-icon" href="${icons["icon-192.png"]}" />`,
    `<link rel="manifest" href="${MANIFEST}" />`,
    `<script type="module" src="${assets.early}"></script>`,
    ...assets.firstChunks.map((chunk) => `<link rel="modulepreload" href="${chunk}" />`),
  ];
  const html = rewrite(readFileSync(fromRoot("index.html"), "utf8"), [
    [/<link rel="icon".*>/, tags.join("\n    ")],
    ["www/page/site.css", assets.style],
    ["www/page/main.js", assets.script],
  ]);
  writeFileSync(join(dist, "index.html"), html);
  await buildServiceWorker(dist, [wasmName, ...assets.all, ...Object.values(icons), MANIFEST, CHINESE_MANIFEST]);
}

/** @param {string} dist @param {Record<string, unknown>} inline */
export async function buildSingleFile(dist, inline) {
  const text = (/** @type {string} */ entry) => bundleAsText(entry, "site", inline);
  const icon = readFileSync(fromRoot("www/page/icons/icon.svg")).toString("base64");
  const html = rewrite(readFileSync(fromRoot("index.html"), "utf8"), [
    ["www/page/icons/icon.svg", `data:image/svg+xml;base64,${icon}`],
    [/<link rel="stylesheet".*>/, `<style>${await text("www/page/site.css")}</style>`],
    [/<script.*<\/script>/, `<script type="module">${await text("www/page/main.js")}</script>`],
  ]);
  writeFileSync(join(dist, "snake.html"), html);
}
