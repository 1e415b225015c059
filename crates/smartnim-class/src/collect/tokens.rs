//! A program's text without its spacing and comments, by which copies are recognised.

use lazy_regex::{Regex, regex};

use smartnim_files::unix_lines;
use smartnim_run::{Language, Source};

/// Two empty files, or two that only start something else, say nothing about each other.
const FEWEST_TOKENS: usize = 20;

/// Also matches comments, and each line break with the indentation after it. A long string that
/// never ends gives its three quotes.
fn python_token() -> &'static Regex {
    regex!(
        r#"#.*|"""(?s:\\.|.)*?"""|'''(?s:\\.|.)*?'''|"""|'''|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'|\\\r?\n|\n[ \t]*|\w+|\S"#
    )
}

/// Indentation is part of a Python program, so each statement begins with its depth.
fn python(code: &str) -> Vec<String> {
    let code = &unix_lines(code);
    let mut statements: Vec<(usize, Vec<&str>)> = vec![(0, Vec::new())];
    let mut brackets = 0_usize;
    let tokens = python_token().find_iter(code).map(|found| found.as_str());
    for token in tokens.filter(|token| !token.starts_with(['#', '\\'])) {
        match token {
            "(" | "[" | "{" => brackets += 1,
            ")" | "]" | "}" => brackets = brackets.saturating_sub(1),
            _ => {}
        }
        match (token.strip_prefix('\n'), statements.last_mut()) {
            (Some(indent), _) if brackets == 0 => statements.push((indent.len(), Vec::new())),
            (None, Some((_, tokens))) => tokens.push(token),
            _ => {}
        }
    }
    let (mut kept, mut indents) = (Vec::new(), Vec::new());
    for (indent, tokens) in statements {
        // A string that stands alone serves as a comment.
        if !tokens.iter().all(|token| token.starts_with(['"', '\''])) {
            indents.retain(|outer| *outer < indent);
            indents.push(indent);
            kept.push(format!("\n{}", indents.len()));
            kept.extend(tokens.into_iter().map(str::to_owned));
        }
    }
    kept
}

fn with_braces(code: &str) -> Vec<String> {
    // A comment that never ends takes the rest, which would else be searched again for each `/*`.
    let token = regex!(r#"//.*|/\*(?s:.)*?(?:\*/|\z)|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'|\w+|\S"#);
    let tokens = token.find_iter(code).map(|found| found.as_str());
    tokens.filter(|it| !it.starts_with("//") && !it.starts_with("/*")).map(str::to_owned).collect()
}

/// A text that two programs share exactly if they are the same but for spacing, comments and the
/// names of their files.
pub(crate) fn fingerprint<'a>(sources: impl IntoIterator<Item = &'a Source>) -> Option<String> {
    let tokens = |source: &Source| match source.language {
        Language::Python => python(&source.text),
        _ => with_braces(&source.text),
    };
    let counted = sources.into_iter().map(tokens).map(|tokens| (tokens.len(), tokens.join(" ")));
    let (counts, mut files): (Vec<usize>, Vec<String>) = counted.filter(|it| it.0 > 0).unzip();
    files.sort();
    (counts.iter().sum::<usize>() >= FEWEST_TOKENS).then(|| files.join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spacing_and_comments_do_not_count_but_blocks_and_strings_do() {
        let plain = python("while n:\n    n -= f(1, '# a')\n    print(n)\n");
        let spaced = "'''By A'''\r\nwhile n :  # it's\r\n\r\n\tn-=f(1,\r\n '# a')\r\n\tprint( n )";
        assert_eq!(python(spaced), plain);
        assert_ne!(python("while n:\n    n -= f(1, '# a')\nprint(n)\n"), plain);
        assert_ne!(python("while n:\n    n -= f(1, '# b')\n    print(n)\n"), plain);
        assert_eq!(with_braces("/* A\n*/ f( \"//\" ) ; // B"), with_braces("f(\"//\");"));
        assert_eq!(with_braces("f(); /* a /* b"), with_braces("f();"));
        assert_ne!(with_braces("f(\"//a\");"), with_braces("f(\"//b\");"));
    }
}
