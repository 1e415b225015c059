//! Java: compiled together with the runner in `runners/java`, by the newest JDK that is installed.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use lazy_regex::{Regex, regex, regex_captures};
use smartnim_judge::Blame;

use super::source::names;
use super::{Built, Source, Toolchain, Traceback, compile, confirm_compiler, newer_version, write};
use crate::contain::{entries, search_path};
use crate::game::run_tool;
use crate::obstacle::Obstacle;
use crate::process::{CommandLine, Scratch};

const RUNNER: [(&str, &str); 2] = [
    ("SmartnimRunner.java", include_str!("../../runners/java/SmartnimRunner.java")),
    ("SmartnimRedirection.java", include_str!("../../runners/java/SmartnimRedirection.java")),
];

/// The quick compiler starts fastest. Without a screen, a window fails at once. Messages are read
/// in English. The console of Java 22 to 24 would otherwise be a line editor.
const OPTIONS: &str = "-Xmx512m -Xms16m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData \
    -Djava.awt.headless=true -Djdk.console=java.base -Duser.language=en -Dfile.encoding=UTF-8 \
    -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -Dsun.stdout.encoding=UTF-8 -Dsun.stderr.encoding=UTF-8";
/// Joining strings the old way spares every game the making of call sites.
const COMPILER_OPTIONS: &str = "-encoding UTF-8 -nowarn -proc:none -XDstringConcat=inline";

/// The library's classes whose import a student forgets.
const NEED_AN_IMPORT: &str =
    "Scanner Random List ArrayList Arrays InputMismatchException BufferedReader";

pub(super) struct Java;

impl Toolchain for Java {
    fn has_main(&self, source: &Source) -> bool {
        regex!(r"\bmain\s*\(").is_match(&source.text)
    }

    fn needs(&self, source: &Source, other: &Source) -> bool {
        // A file with a class of the same name is another version, or another student's.
        let (own, offered) = (Outline::of(&source.text), Outline::of(&other.text));
        offered.classes.iter().all(|class| !own.classes.contains(class))
            && offered.classes.iter().any(|class| names(&own.code, class))
    }

    /// Compiles copies that are named after their public classes, as a handed-in file often is not.
    fn build(&self, sources: &[&Source], scratch: &Scratch) -> Result<Built, Obstacle> {
        let (compiler, java) = newest_jdk()?;
        let classes = scratch.build().join("classes");
        RUNNER.iter().try_for_each(|(name, text)| write(&scratch.build().join(name), text))?;
        fs::create_dir_all(&classes)?;
        let (mut declared, mut copies, mut named) = (Vec::new(), Vec::new(), Vec::new());
        for (index, &source) in sources.iter().enumerate() {
            let outline = Outline::of(&source.text);
            // Two versions of one class cannot be compiled together; the first is the nearest.
            if outline.classes.iter().all(|class| !declared.contains(class)) {
                let name = format!("{}.java", outline.file_stem());
                let copy = scratch.build().join(index.to_string()).join(&name);
                write(&copy, &source.text)?;
                copies.push(copy);
                named.push((name, source.clone()));
                declared.extend(outline.classes);
            }
        }

        let options = OPTIONS.split(' ').map(|option| format!("-J{option}"));
        let javac = tool(compiler, options).with(COMPILER_OPTIONS.split(' '));
        let with_runner = javac
            .with([Path::new("-d"), &classes, Path::new("-cp"), &classes])
            .with(RUNNER.map(|(name, _)| scratch.build().join(name)));
        let main = Outline::of(&sources[0].text);
        if let Some(mut complaint) = compile(&with_runner.with(&copies), scratch)? {
            confirm_compiler(&with_runner, scratch)?;
            for (copy, (_, source)) in copies.iter().zip(&named) {
                complaint =
                    complaint.replace(&*copy.to_string_lossy(), &source.path.to_string_lossy());
            }
            let version = run_tool(scratch, &javac.with(["-version"]))?.text;
            return Err(explain(complaint, release(&version).unwrap_or(0), main.is_compact));
        }
        let class = main.main_class.as_deref().or(main.is_compact.then_some(main.file_stem()));
        let class = class.ok_or(Obstacle::NoSource)?;
        let class =
            main.package.as_ref().map_or(class.to_owned(), |package| format!("{package}.{class}"));
        let command = tool(java, OPTIONS.split(' ')).with([
            Path::new("-cp"),
            &classes,
            Path::new("SmartnimRunner"),
            &classes,
            Path::new(&class),
        ]);
        Ok(Built { command, has_runner: true, is_seeded: true, sources: named })
    }

    fn read_crash(&self, output: &str) -> Option<Traceback> {
        let first = regex!(r#"Exception in thread "[^"]*" (.*)"#).captures(output)?;
        let (start, message) = (first.get(0)?.start(), first[1].to_owned());
        let text = &output[start..];
        let place = regex_captures!(r"(?m)^\s*at [^\s/(]+\((.+\.java):([0-9]+)\)", text);
        let place = place.and_then(|(_, file, line)| Some((file.to_owned(), line.parse().ok()?)));
        Some(Traceback { start, blame: blame(text, &message), message, place })
    }
}

fn blame(traceback: &str, message: &str) -> Blame {
    let surroundings = regex!(
        r"(?x) FileNotFound | java\.nio\.file\. | java\.net\. | Permission\ denied | not\ permitted
          | No\ space\ left | Cannot\ run\ program | Headless | NoClassDefFound | UnsatisfiedLink"
    );
    // Its first call is not the library's.
    let raised =
        regex!(r"(?m)\A.*(?:IllegalArgument|\.Runtime|lang\.)Exception\b.*\n\s*at [^/\n]*$");
    let doubtful = regex!(r"Index|NullPointer|NoSuchElement|IllegalArgument|Arithmetic");
    if regex!(r"InputMismatch|NumberFormat").is_match(traceback) {
        Blame::Answer
    } else if surroundings.is_match(message) {
        Blame::Surroundings
    } else if raised.is_match(traceback) {
        Blame::Deliberate
    } else if doubtful.is_match(message) {
        Blame::Doubtful
    } else {
        Blame::Own
    }
}

/// Whose fault it is that a compiler of the `installed` release has this complaint.
fn explain(complaint: String, installed: u32, is_compact: bool) -> Obstacle {
    let signs: &[(u32, &Regex)] = &[
        (11, regex!(r"class var\b|symbol: +method (?:of|repeat|isBlank|strip)\(")),
        (
            17,
            regex!(
                r#"(?:case\s.*|default\s*)->|"""|\brecord\s+\w+\(|\bsealed\s|instanceof\s+\w+\s+\w"#
            ),
        ),
        (
            17,
            regex!(
                r"method (?:toList|formatted)\(|found for nextInt\(int,int\)|package java\.util\.random "
            ),
        ),
        (
            21,
            regex!(
                r"patterns in switch|null in switch|case\s+[A-Z]\w*[ (]+\w.*->|method (?:get|remove)(?:First|Last)\(|method (?:clamp|reversed)\("
            ),
        ),
        (25, regex!(r"variable IO\b|import module\s|unnamed variables|'_' is a keyword")),
        (installed + 1, regex!(r"preview (?:feature|API)")),
    ];
    let newer = newer_version(signs, installed, &complaint)
        .max((is_compact && installed < 25).then_some(25));
    let library = regex!(r"(?m)error: package .* does not exist\n\s*import\s+(?:static\s+)?(\w+)");
    // A class that is none of the library's may be in a file that did not reach us.
    let mut unknown =
        regex!(r"symbol: +(?:class|variable) ([A-Z][a-z]\w*)").captures_iter(&complaint);
    let lacks_a_file = unknown.any(|found| !names(NEED_AN_IMPORT, &found[1]));
    if let Some(release) = newer {
        Obstacle::NewerLanguage { output: complaint, wanted: format!("Java {release}") }
    } else if lacks_a_file
        || library.captures_iter(&complaint).any(|found| !found[1].eq_ignore_ascii_case("java"))
    {
        Obstacle::MissingPart(complaint)
    } else {
        Obstacle::CompileError(complaint)
    }
}

fn tool<Word: Into<OsString>>(
    program: PathBuf,
    words: impl IntoIterator<Item = Word>,
) -> CommandLine {
    let mut command = CommandLine::new(program, words);
    // Java cannot name a file after a Chinese class in a locale that is ASCII or not installed.
    command.variables.extend(cfg!(target_os = "linux").then(|| ("LC_ALL", "C.UTF-8".into())));
    command
}

/// The compiler and the launcher of the newest among the JDKs on the `PATH`, and those that a
/// package manager has installed beside them.
fn newest_jdk() -> Result<(PathBuf, PathBuf), Obstacle> {
    let find = |name: &str| which::which(name).map_err(|_| Obstacle::MissingTool(name.into()));
    let usual = find("javac")?;
    let tool_in =
        |folder: &Path, name: &str| folder.join(format!("{name}{}", env::consts::EXE_SUFFIX));
    let home_of = |compiler: &Path| {
        // On Windows the canonical form is one that Java does not accept.
        let real = if cfg!(unix) { compiler.canonicalize().ok()? } else { compiler.to_owned() };
        Some(real.parent()?.parent()?.to_owned())
    };
    let release_of = |home: &Path| {
        let is_whole = tool_in(&home.join("bin"), "javac").is_file();
        release(&fs::read_to_string(home.join("release")).ok().filter(|_| is_whole)?)
    };
    // Without a `release` file it is a launcher, such as macOS's, which chooses for itself.
    if home_of(&usual).and_then(|home| release_of(&home)).is_none() {
        return Ok((usual, find("java")?));
    }
    let mut homes: Vec<_> =
        search_path().iter().filter_map(|folder| home_of(&tool_in(folder, "javac"))).collect();
    let is_shelf = |folder: &&Path| {
        regex!(r"(?i)[/\\](?:jvm|java|\.jdks|Eclipse Adoptium)$")
            .is_match(&folder.to_string_lossy())
    };
    let shelves = homes.iter().filter_map(|home| home.parent()).filter(is_shelf);
    homes.extend(shelves.flat_map(|shelf| entries(shelf, |_| true)).collect::<Vec<_>>());
    let newest =
        homes.iter().rev().max_by_key(|home| release_of(home)).map(|home| home.join("bin"));
    let tools = newest.ok_or(Obstacle::MissingTool("javac".into()))?;
    Ok((tool_in(&tools, "javac"), tool_in(&tools, "java")))
}

/// The release that a JDK's `release` file or `javac -version` states. Java 8 calls itself 1.8.
fn release(text: &str) -> Option<u32> {
    regex_captures!(r#"(?:JAVA_VERSION="|javac )(?:1\.)?([0-9]+)"#, text)?.1.parse().ok()
}

/// The names in a source file that Java insists on.
#[derive(Debug, Default, PartialEq, Eq)]
struct Outline {
    package: Option<String>,
    /// The top-level classes.
    classes: Vec<String>,
    /// The class that the file must be named after.
    public_class: Option<String>,
    /// The outermost class that holds `main`, such as `Nim` or `Nim$Game`.
    main_class: Option<String>,
    /// `main` stands outside every class, as Java 25 allows. The file is then one unnamed class.
    is_compact: bool,
    /// The source without its comments and literals.
    code: String,
}

impl Outline {
    fn of(source: &str) -> Self {
        let code =
            regex!(r#"(?s)/\*.*?\*/|//[^\n]*|""".*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"#)
                .replace_all(source, " ");
        let landmarks = regex!(
            r"[{}]|\bpackage\s+(?<package>[\w.]+)|\bvoid\s+(?<main>main)\s*\(|(?<public>\bpublic\s+(?:\w+\s+)*?)?\b(?:class|enum|interface|record)\s+(?<class>[\w$]+)"
        );
        let mut outline = Self::default();
        // The open braces, each with the name of the class that it begins, if it does.
        let (mut open, mut next_class, mut main_depth) = (Vec::new(), None, usize::MAX);
        for found in landmarks.captures_iter(&code) {
            let text = |name: &str| found.name(name).map(|part| part.as_str().to_owned());
            match (&found[0], text("class")) {
                ("{", _) => open.push(next_class.take()),
                ("}", _) => drop(open.pop()),
                (_, Some(class)) => {
                    if open.is_empty() {
                        outline.public_class =
                            text("public").map(|_| class.clone()).or(outline.public_class);
                        outline.classes.push(class.clone());
                    }
                    next_class = Some(class);
                }
                _ if text("main").is_some() && open.len() < main_depth => {
                    main_depth = open.len();
                    outline.main_class =
                        Some(open.iter().flatten().cloned().collect::<Vec<_>>().join("$"));
                }
                _ => outline.package = outline.package.or(text("package")),
            }
        }
        if main_depth == 0 {
            outline = Self { is_compact: true, ..Self::default() };
        }
        Self { code: code.into_owned(), ..outline }
    }

    fn file_stem(&self) -> &str {
        self.public_class.as_ref().or(self.classes.first()).map_or("Main", String::as_str)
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
            public final class 游戏 { static class Inner { public static void main(String[] a) {} } }"#,
        );
        assert_eq!(outline.package.as_deref(), Some("lab.one"));
        assert_eq!(outline.classes, ["Pile", "游戏"]);
        assert_eq!(outline.public_class.as_deref(), Some("游戏"));
        assert_eq!(outline.main_class.as_deref(), Some("游戏$Inner"));
    }

    #[test]
    fn a_compact_file_starts_none_of_its_classes() {
        let outline = Outline::of("public class Pile { int size; } void main() { new Pile(); }");
        assert!(outline.is_compact);
        assert_eq!((outline.public_class, outline.main_class), (None, None));
    }

    #[test]
    fn a_traceback_points_past_the_library() {
        let head = "Exception in thread \"main\" java.lang.IllegalArgumentException: bound";
        let library = "\tat java.base/java.util.Random.nextInt(Random.java:322)";
        let own = "\tat lab.Nim.move(Nim.java:12)\n\tat lab.Nim.main(Nim.java:30)\n";
        let traceback = Java.read_crash(&format!("{head}\n{library}\n{own}")).unwrap();
        assert_eq!(
            (traceback.blame, traceback.place),
            (Blame::Doubtful, Some(("Nim.java".into(), 12)))
        );
        assert_eq!(Java.read_crash(&format!("{head}\n{own}")).unwrap().blame, Blame::Deliberate);
    }

    #[test]
    fn a_complaint_is_the_students_only_if_no_newer_java_or_library_explains_it() {
        let arrow = "Nim.java:4: error: : expected\n  case 1 -> take();";
        let import =
            |package| format!("error: package {package} does not exist\nimport {package}.*;");
        assert!(
            matches!(explain(arrow.into(), 11, false), Obstacle::NewerLanguage { wanted, .. } if wanted == "Java 17")
        );
        assert!(matches!(explain(arrow.into(), 17, false), Obstacle::CompileError(_)));
        assert!(matches!(explain(import("javafx.scene"), 17, false), Obstacle::MissingPart(_)));
        assert!(matches!(explain(import("java.utl"), 17, false), Obstacle::CompileError(_)));
    }
}
