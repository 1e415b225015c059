//! Finds the names that Java insists on, since a handed-in file is often renamed.

use lazy_regex::regex;

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Outline {
    pub package: Option<String>,
    /// The top-level classes.
    pub classes: Vec<String>,
    /// The class that the file must be named after.
    pub public_class: Option<String>,
    /// The top-level class that holds `main`.
    pub main_class: Option<String>,
    /// `main` stands outside every class, as Java 25 allows. The file is then one unnamed class.
    pub is_compact: bool,
    /// The source without its comments and literals.
    pub code: String,
}

impl Outline {
    pub fn of(source: &str) -> Self {
        let code =
            regex!(r#"(?s)/\*.*?\*/|//[^\n]*|""".*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"#)
                .replace_all(source, " ");
        let landmarks = regex!(
            r"[{}]|\bpackage\s+(?<package>[\w.]+)|\bvoid\s+(?<main>main)\s*\(|(?<public>\bpublic\s+(?:\w+\s+)*?)?\b(?:class|enum|interface|record)\s+(?<class>[\w$]+)"
        );
        let (mut outline, mut depth) = (Self::default(), 0);
        for found in landmarks.captures_iter(&code) {
            let text = |name: &str| found.name(name).map(|it| it.as_str().to_owned());
            match (&found[0], text("class")) {
                ("{", _) => depth += 1,
                ("}", _) => depth -= 1,
                (_, Some(class)) if depth == 0 => {
                    if text("public").is_some() {
                        outline.public_class = Some(class.clone());
                    }
                    outline.classes.push(class);
                }
                _ if text("main").is_some() && depth == 0 => outline.is_compact = true,
                _ if text("main").is_some() && outline.main_class.is_none() => {
                    outline.main_class = outline.classes.last().cloned();
                }
                _ => outline.package = outline.package.or(text("package")),
            }
        }
        if outline.is_compact {
            outline = Self { is_compact: true, ..Self::default() };
        }
        Self { code: code.into_owned(), ..outline }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_names_past_comments_strings_and_inner_classes() {
        let outline = Outline::of(
            r#"package lab.one; // class Old {
            class Pile { char c = '{'; String s = "class Fake {"; }
            public final class 游戏 { static class Inner {} public static void main(String[] a) {} }"#,
        );
        assert_eq!(outline.package.as_deref(), Some("lab.one"));
        assert_eq!(outline.classes, ["Pile", "游戏"]);
        assert_eq!(outline.public_class.as_deref(), Some("游戏"));
        assert_eq!(outline.main_class.as_deref(), Some("游戏"));
    }

    #[test]
    fn a_compact_file_starts_none_of_its_classes() {
        let outline = Outline::of("public class Pile { int size; } void main() { new Pile(); }");
        assert!(outline.is_compact);
        assert_eq!((outline.public_class, outline.main_class), (None, None));
    }
}
