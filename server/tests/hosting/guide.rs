//! The files and commands of `docs/hosting.md`, with a test's addresses and folders in place of its examples.

const GUIDE: &str = include_str!("../../../docs/hosting.md");

/// The block whose first line is that comment.
pub fn block(title: &str, replacements: &[(&str, &str)]) -> String {
    let (_, rest) = GUIDE.split_once(&format!("\n# {title}\n")).unwrap_or_else(|| panic!("there is no block {title}"));
    replacements.iter().fold(rest.split_once("```").unwrap().0.to_owned(), |text, (example, own)| {
        assert!(text.contains(example), "{title} has no {example}");
        text.replace(example, own)
    })
}
