//! Reads a Python or Java traceback: where it points, and whose fault it can be.

use lazy_regex::regex;
use smartnim_judge::Blame;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Traceback {
    pub blame: Blame,
    /// The line that names the exception.
    pub message: String,
    /// The innermost file and line that are not the language's own.
    pub place: Option<(String, usize)>,
}

impl Traceback {
    /// A signal leaves an empty traceback.
    pub fn of(text: &str) -> Self {
        let is_java = text.starts_with("Exception in thread");
        let mut lines = text.lines().filter(|line| !line.trim().is_empty());
        let message = if is_java { lines.next() } else { lines.rfind(|it| !it.starts_with(' ')) };
        let message =
            message.unwrap_or_default().trim_start_matches("Exception in thread \"main\" ");
        let place = if is_java {
            regex!(r"(?m)^\s*at [^\s/(]+\((.+\.java):([0-9]+)\)").captures(text)
        } else {
            regex!(r#"File "([^"<]+)", line ([0-9]+)"#).captures_iter(text).last()
        };
        let place = place.and_then(|found| Some((found[1].to_owned(), found[2].parse().ok()?)));
        Self { blame: blame(text, message), message: message.to_owned(), place }
    }
}

fn blame(text: &str, message: &str) -> Blame {
    let surroundings = regex!(
        r"(?x) ModuleNotFound | ImportError | FileNotFound | NoSuchFile | PermissionError | OSError
          | IOError | TclError | Unicode..codeError | io\.Unsupported | ^UnsupportedOperation
          | Headless | NoClassDefFound | Cannot.run.program | pygame\.error"
    );
    let answer = regex!(
        r#"invalid literal|could not convert string|to unpack|cannot unpack|File "<string>"|InputMismatch|NumberFormat|EOFError"#
    );
    // Python shows the line that raised it, and Java a first call that is not the library's.
    let raised = regex!(
        r"(?mx) ^\ +(?:raise|assert)\b.*\n(?:\ +[~^]+\n)?\S
          | ^Exception\ in.*(?:IllegalArgument|\.Runtime|lang\.)Exception\b.*\n\s*at\ [^/\n]*$"
    );
    let doubtful = regex!(
        r"(?x) NameError | UnboundLocal | KeyError | Index | ValueError | NoneType | NullPointer
          | NoSuchElement | IllegalArgument | ZeroDivision | Arithmetic | 'int'\ object
          | terminate\ called | ^$"
    );
    if answer.is_match(text) {
        Blame::Answer
    } else if regex!(r"^(?:Syntax|Indentation|Tab)Error").is_match(message) {
        // `eval` raises it too, for an answer that is no expression.
        if text.contains("eval") { Blame::Answer } else { Blame::Syntax }
    } else if surroundings.is_match(message) {
        Blame::Surroundings
    } else if raised.is_match(text) {
        Blame::Deliberate
    } else if doubtful.is_match(message) {
        Blame::Doubtful
    } else {
        Blame::Own
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn python(line: &str, message: &str) -> Traceback {
        Traceback::of(&format!(
            "Traceback (most recent call last):\n  File \"a.py\", line 7\n    {line}\n{message}"
        ))
    }

    #[test]
    fn only_the_programs_own_exceptions_are_its_fault() {
        for (line, message, blame) in [
            ("while n > 0:", "TypeError: '>' not supported between 'str' and 'int'", Blame::Own),
            (
                "import colorama",
                "ModuleNotFoundError: No module named 'colorama'",
                Blame::Surroundings,
            ),
            ("n = int(input())", "ValueError: invalid literal for int()", Blame::Answer),
            ("raise ValueError('too small')", "ValueError: too small", Blame::Deliberate),
            ("randint(1, 0)", "ValueError: empty range for randrange()", Blame::Doubtful),
            ("if n = 1:", "SyntaxError: invalid syntax", Blame::Syntax),
        ] {
            assert_eq!(python(line, message).blame, blame, "{message}");
        }
    }

    #[test]
    fn java_points_past_the_library() {
        let head = "Exception in thread \"main\" java.lang.IllegalArgumentException: bound";
        let own = "\tat lab.Nim.move(Nim.java:12)\n\tat lab.Nim.main(Nim.java:30)\n";
        let traceback = Traceback::of(&format!(
            "{head}\n\tat java.base/java.util.Random.nextInt(Random.java:322)\n{own}"
        ));
        assert_eq!(
            (traceback.blame, traceback.place),
            (Blame::Doubtful, Some(("Nim.java".into(), 12)))
        );
        assert_eq!(Traceback::of(&format!("{head}\n{own}")).blame, Blame::Deliberate);
    }
}
