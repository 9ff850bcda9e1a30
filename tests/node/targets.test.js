// The built files hold nothing that Safari 17.0, Chrome 119 or Firefox 115 lacks. None of those can be run here.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { parseAst } from "vite";
import { compileStylesIn } from "../../scripts/lib/bundle.js";
import { fromRoot } from "../../scripts/lib/run.js";

const namesIn = (folder) => readdirSync(fromRoot(folder), { recursive: true });

/** Every built script and style sheet as [name, text], those inside snake.html included. */
function builtFiles() {
  const files = namesIn("dist")
    // The command runs only in Node.
    .filter((name) => /\.(js|css)$/.test(name) && !/^npm.cli/.test(name))
    .map((name) => [name, readFileSync(fromRoot("dist", name), "utf8")]);
  const page = readFileSync(fromRoot("dist/snake.html"), "utf8");
  files.push(["snake.html.css", page.match(/<style>(.*?)<\/style>/s)[1]]);
  files.push(["snake.html.js", page.match(/<script type="module">(.*)<\/script>/s)[1]]);
  return files;
}

function stringsIn(node) {
  if (node === null || typeof node !== "object") return [];
  if (node.type === "Literal") return typeof node.value === "string" ? [node.value] : [];
  if (node.type === "TemplateElement") return [node.value.cooked];
  return Object.values(node).flatMap(stringsIn);
}

function sheetsIn(name, text) {
  if (name.endsWith(".css")) return [text];
  return stringsIn(parseAst(text)).filter((string) => /{\s*[a-z-]+:[^{}]+}/.test(string));
}

/** The selectors of the rules that have another rule inside them. */
function nestingRules(css) {
  const open = [];
  const found = [];
  for (const [, prelude, mark] of css.matchAll(/([^{};]*)([{};])/g)) {
    if (mark === "}") open.pop();
    if (mark !== "{") continue;
    found.push(...open.filter((outer) => !outer.startsWith("@")));
    open.push(prelude.trim());
  }
  return found;
}

test("no built style sheet is nested", () => {
  assert.deepEqual(nestingRules("@media print{a{top:0;b{top:0}}i{top:0}}"), ["a"]);
  const sheetsByFile = new Map(builtFiles().map(([name, text]) => [name, sheetsIn(name, text)]));
  for (const [name, sheets] of sheetsByFile) assert.deepEqual(sheets.flatMap(nestingRules), [], name);

  const holdsSheet = (name) => name.endsWith("styles.js") && readFileSync(fromRoot("www", name)).includes("/* css */");
  assert.ok(sheetsByFile.get("snake.html.js").length >= namesIn("www").filter(holdsSheet).length, "all were found");
});

/**
 * What esbuild cannot rewrite, and one of the three lacks. `tsc` already refuses the language's own newer functions.
 * `@supports` is no excuse: Chrome 119 passes a test for `oklch(from …)`, and then reads its `l` as 0 to 100.
 */
const TOO_NEW_IN_CSS = [
  /:(state|popover-open|open)\b(?!-)/,
  /@(scope|starting-style|property|view-transition)\b/,
  /\b(light-dark|anchor|round|mod)\(/,
  /\b(rgba?|hsla?|hwb|(ok)?(lch|lab)|color)\(from\b/,
  /[{;](field-sizing|transition-behavior|zoom):/,
  /\dr?lh\b/,
];
const TOO_NEW_IN_SCRIPTS = [
  /\bAbortSignal\.any\b/,
  /\bURL\.(canParse|parse)\b/,
  /\b(Object|Map)\.groupBy\b/,
  /\bPromise\.(withResolvers|try)\b/,
  /\bArray\.fromAsync\b/,
  /\.(checkVisibility|showPopover|togglePopover|startViewTransition|setHTMLUnsafe|toBase64|fromBase64)\(/,
];

test("the built files use no feature on the list of those that are too new", () => {
  const uses = (text, patterns) => patterns.flatMap((pattern) => text.match(pattern)?.[0] ?? []);
  for (const [name, text] of builtFiles()) {
    assert.deepEqual(uses(sheetsIn(name, text).join(""), TOO_NEW_IN_CSS), [], name);
    assert.deepEqual(uses(text, TOO_NEW_IN_SCRIPTS), [], name);
  }
});

// Firefox has it from 121. Scripts are searched whole, since `querySelector` throws on it there.
test("the built files never use :has()", () => {
  const users = builtFiles().filter(([, text]) => text.includes(":has("));
  assert.deepEqual(
    users.map(([name]) => name),
    [],
  );
});

test("a style sheet in a script is compiled, whatever its comments and escapes hold", async () => {
  const source = '// Adopted by `view`.\nexport default `a { b { content: "\\\\41 $&" } }`; /* `end` */';
  const { default: css } = await import(`data:text/javascript,${encodeURIComponent(await compileStylesIn(source))}`);
  assert.equal(css, 'a b{content:"A$&"}\n');
  await assert.rejects(compileStylesIn("export default [`a {}`, `b {}`];"), /one template literal/);
});
