//! A module imports only from the layers below its own, as `docs/architecture.md` draws them.

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up. Modules of one layer do not import each other.
const LAYERS: &[&[&str]] = &[
    &["checksum", "mode", "outcome", "rng", "twist_set"],
    &["board"],
    &["action", "event", "level", "snake"],
    &["player", "rules"],
    &["world"],
    &["contest", "twist"],
    &["step"],
    &["game"],
    &["pilot", "stopwatch"],
    &["replay"],
    &["matches"],
    &["controller"],
    &["net"],
    &["wasm"],
];

fn layer_of(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

/// The source files at or under a path, but for those that only tests compile.
fn sources(path: &Path) -> Vec<PathBuf> {
    if ["tests", "picture", "lib"].iter().any(|name| path.file_stem().unwrap() == *name) {
        Vec::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect()
    } else {
        vec![path.into()]
    }
}

/// The first word of each path that starts at the crate's root, outside comments and tests.
fn imports(source: &str) -> Vec<&str> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let paths =
        code.lines().filter(|line| !line.trim().starts_with("//")).flat_map(|line| line.split("crate::").skip(1));
    paths.map(|path| path.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap()).collect()
}

#[test]
fn imports_lead_only_downward() {
    let mut checked = 0;
    for file in sources(Path::new("src")) {
        let module = Path::new(file.iter().nth(1).unwrap()).file_stem().unwrap().to_str().unwrap();
        let own = layer_of(module).unwrap_or_else(|| panic!("{module} is in no layer"));
        for import in imports(&fs::read_to_string(&file).unwrap()) {
            // A name from the crate's front page hides its layer, so only the top one may use those.
            let layer = layer_of(import).unwrap_or(LAYERS.len() - 2);
            assert!(import == module || layer < own, "{} imports crate::{import}", file.display());
            checked += 1;
        }
    }
    assert!(checked > 200);
}
