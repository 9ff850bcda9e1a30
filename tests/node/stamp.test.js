// The parts of a test run share one dist/, and none may meet a stale one.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { buildIfStale } from "../../scripts/lib/stamp.js";

/** A small project that has been built once. */
async function builtProject(context) {
  const root = mkdtempSync(join(tmpdir(), "snake stamp "));
  context.after(() => rmSync(root, { recursive: true }));
  const write = (path, text = "changed") => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  const build = ({ settings = "usual", meanwhile = () => {} } = {}) =>
    buildIfStale(root, settings, async () => {
      write("dist/index.html", "built");
      meanwhile();
      write("pkg/shipped/game.js", "built");
    });
  write("www/page/main.js", "source");
  assert.equal(await build(), true);
  return { write, build, path: (name) => join(root, name) };
}

test("a second build is passed over, also after a change to tests or docs", async (context) => {
  const { write, build } = await builtProject(context);
  for (const path of ["tests/a.js", "docs/a.md", "README.md", "target/a.tgz", "test-results/a"]) write(path);
  assert.equal(await build(), false);
});

for (const [name, change] of Object.entries({
  "an edited source": ({ write }) => write("www/page/main.js", "sourcf"),
  "a renamed source": ({ path }) => renameSync(path("www/page/main.js"), path("www/page/other.js")),
  "a removed source": ({ path }) => rmSync(path("www/page/main.js")),
  "a new folder": ({ write }) => write(".cargo/config.toml"),
  "an edited output": ({ write }) => write("dist/index.html"),
  "a removed dist/": ({ path }) => rmSync(path("dist"), { recursive: true }),
  "a removed pkg/": ({ path }) => rmSync(path("pkg"), { recursive: true }),
  "a build with other settings": ({ build }) => build({ settings: "other" }),
  "an edit during a build": ({ build, write }) => {
    write("index.html", "first");
    return build({ meanwhile: () => write("index.html", "second") });
  },
  "a build that failed": ({ build, write }) => {
    write("index.html");
    return assert.rejects(build({ meanwhile: assert.fail }));
  },
})) {
  test(`after ${name} it builds once more`, async (context) => {
    const project = await builtProject(context);
    await change(project);
    assert.deepEqual([await project.build(), await project.build()], [true, false]);
  });
}
