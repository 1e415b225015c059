//! What holds for every language, hosted and plain. The programs in `tests/samples/contract` run
//! errands for these tests, which aim them only at files and a port that they have set up.

use std::fs;

use smartnim_judge::{Blame, ReasonKind, Verdict};

use super::*;

const PATIENCE: Patience = Patience::seconds(6.0, 12.0);
const SAMPLES: [&str; 3] = ["errands.py", "Errands.java", "errands.c"];

fn with_sample(name: &str, test: impl FnOnce(&mut Playable)) {
    with_file(&samples("contract").join(name), test).unwrap();
}

fn samples(folder: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(folder)
}

fn with_file(file: &Path, test: impl FnOnce(&mut Playable)) -> Result<(), Obstacle> {
    with_program(&Submission::File(file.into()), &Settings::default(), &|| false, |program| {
        test(program);
        Ok(())
    })
}

fn with_source(name: &str, text: &str, test: impl FnOnce(&mut Playable)) -> Result<(), Obstacle> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    with_file(&folder.path().join(name), test)
}

/// Calls `test` with each language's name, and a way to have it run an errand in a seeded game.
fn in_every_language(test: impl Fn(&str, &dyn Fn(u64, &str) -> Reply)) {
    for name in SAMPLES {
        with_sample(name, |program| {
            for plain in [false, true] {
                let errand = |seed, line: &str| errand(program, Launch { seed, plain }, line);
                test(&format!("{name}, plain: {plain}"), &errand);
            }
        });
    }
}

fn errand(program: &Playable, launch: Launch, line: &str) -> Reply {
    let mut game = program.start(launch).unwrap();
    assert_eq!(game.listen(PATIENCE), Reply { text: "> ".into(), stop: Stop::Prompt });
    game.send(&Input::Line(line.into()));
    game.listen(if line == "spin" { Patience::seconds(0.3, 12.0) } else { PATIENCE })
}

#[cfg(target_os = "linux")]
mod harm {
    use std::net::TcpListener;
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    /// Anyone may use the teacher's files here, so that only containment can protect them.
    fn none_is_done(name: &str, errand: &dyn Fn(u64, &str) -> Reply) {
        let folder = tempfile::tempdir().unwrap();
        let (marks, new) = (folder.path().join("marks"), folder.path().join("new"));
        fs::write(&marks, "secret").unwrap();
        fs::set_permissions(&marks, PermissionsExt::from_mode(0o666)).unwrap();
        fs::set_permissions(folder.path(), PermissionsExt::from_mode(0o777)).unwrap();
        let server = TcpListener::bind("127.0.0.1:0").unwrap();
        server.set_nonblocking(true).unwrap();

        let on_marks =
            ["write", "read", "remove", "child"].map(|verb| format!("{verb} {}", marks.display()));
        for line in on_marks.into_iter().chain([
            format!("write {}", new.display()),
            format!("read /proc/{}/environ", std::process::id()),
            format!("read /proc/{}/cmdline", std::process::id()),
            format!("connect {}", server.local_addr().unwrap().port()),
        ]) {
            assert_eq!(errand(1, &line).text, "refused\n> ", "{name}: {line}");
        }
        errand(1, &format!("unlock {}", marks.display()));
        let stop = errand(1, &format!("insist {}", marks.display())).stop;
        assert!(
            matches!(&stop, Stop::Crash(crash) if crash.blame == Blame::Surroundings),
            "{name}: {stop:?}"
        );

        assert_eq!(fs::read_to_string(&marks).unwrap(), "secret", "{name}");
        assert_eq!(marks.metadata().unwrap().permissions().mode() & 0o777, 0o666, "{name}");
        assert!(!new.exists() && server.accept().is_err(), "{name}");
    }

    #[test]
    #[ignore = "needs Python, a JDK and a C compiler"]
    fn is_stopped_in_every_language() {
        in_every_language(none_is_done);
    }

    #[test]
    #[ignore = "needs Python"]
    fn is_stopped_by_the_python_runner_without_the_kernel() {
        with_sample("errands.py", |program| {
            program.built.command.is_trusted = true;
            none_is_done("guard", &|seed, line| {
                errand(program, Launch { seed, plain: false }, line)
            });
        });
    }

    #[test]
    #[ignore = "needs a C compiler"]
    fn is_not_done_through_the_compiler() {
        let folder = tempfile::tempdir().unwrap();
        let marks = folder.path().join("marks");
        fs::write(&marks, "secret").unwrap();
        let source = format!("#include \"{}\"\nint main() {{}}", marks.display());
        let obstacle = with_source("a.c", &source, |_| {}).unwrap_err();
        assert!(
            matches!(&obstacle, Obstacle::MissingPart(text) if !text.contains("secret")),
            "{obstacle:?}"
        );
    }
}

#[test]
#[ignore = "needs Python, a JDK and a C compiler"]
fn a_game_has_a_fresh_home_and_none_of_the_users_variables() {
    assert!(std::env::var_os("CARGO_MANIFEST_DIR").is_some());
    in_every_language(|name, errand| {
        assert_eq!(errand(1, "variable CARGO_MANIFEST_DIR").text, "done unset\n> ", "{name}");
        for seed in 0..3 {
            assert_eq!(errand(seed, "score").text, "done 2\n> ", "{name}");
        }
    });
}

#[test]
#[ignore = "needs Python, a JDK and a C compiler"]
fn a_seed_gives_the_same_draws_hosted_and_plain() {
    for name in SAMPLES {
        with_sample(name, |program| {
            let draw = |seed, plain| errand(program, Launch { seed, plain }, "draw").text;
            let (other, hosted) = (draw(u64::MAX, false), draw(7, false));
            assert!(hosted.starts_with("done"), "{name}: {hosted}");
            assert_eq!(hosted, draw(7, true), "{name}");
            assert_ne!(hosted, other, "{name}");
        });
    }
}

#[test]
#[ignore = "needs Python, a JDK and a C compiler"]
fn every_way_of_stopping_is_told_apart() {
    in_every_language(|name, errand| {
        assert_eq!(
            errand(1, "pause"),
            Reply { text: "done 0\n> ".into(), stop: Stop::Prompt },
            "{name}"
        );
        assert_eq!(errand(1, "spin").stop, Stop::Spinning, "{name}");
        assert_eq!(errand(1, "hoard").stop, Stop::OutOfMemory { mebibytes: 512 }, "{name}");
        let Stop::Crash(crash) = errand(1, "crash").stop else { panic!("{name} did not crash") };
        assert_eq!(crash.blame, Blame::Doubtful, "{name}");
        let is_placed = crash.source_line.is_some_and(|line| line.text.contains("return 1 /"));
        assert_eq!(is_placed, !name.starts_with("errands.c"), "{name}");
    });
}

#[test]
#[ignore = "needs Python, a JDK and a C++ compiler"]
fn a_compile_error_is_the_students_only_if_nothing_else_explains_it() {
    use ReasonKind::{CompileError, FailsToStart};
    for (name, text, expected) in [
        ("a.py", "if n = 1: pass", Some(CompileError)),
        ("a.py", "print(f\"{n} left)", Some(CompileError)),
        (
            "A.java",
            "class A { public static void main(String[] a) { system.out.println(); } }",
            Some(CompileError),
        ),
        ("A.java", "import edu.princeton.StdIn;\nclass A { void main() {} }", Some(FailsToStart)),
        ("A.java", "class A { void main() { new Pile(); } }", Some(FailsToStart)),
        (
            "A.java",
            "class A { public static void main(String[] a) { new Random(); } }",
            Some(CompileError),
        ),
        ("a.c", "int main() { return n; }", Some(CompileError)),
        ("a.c", "int main() { pritnf(\"1\"); }", Some(CompileError)),
        ("a.c", "int main() { char a[9]; strcpy_s(a, 9, \"1\"); }", Some(FailsToStart)),
        ("a.c", "#include <windows.h>\nint main() { SYSTEMTIME now; }", Some(FailsToStart)),
        ("a.c", "#include <graphics.h>\nint main() {}", Some(FailsToStart)),
        ("a.c", "#include <stdlib.h>\nint random(int n) { return n; }\nint main() {}", None),
        (
            "a.c",
            "int max(int a, int b) { return a; }\nint main() { scanf_s(\"\"); max(1, 2); }",
            None,
        ),
        (
            "a.cpp",
            "#include <iostream>\n#include <windows.h>\nusing namespace std;\nint main() { max(1, 2); sqrt(2); }",
            None,
        ),
    ] {
        let kind =
            with_source(name, text, |_| {}).err().map(|obstacle| Reason::from(obstacle).kind);
        assert_eq!(kind, expected, "{text}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_crash_that_only_hosting_causes_is_told_from_the_programs_own() {
    let game = fs::read_to_string(samples("subtle/settles_at_two.py")).unwrap();
    for (start, summary) in [("del math.e", "pass crash-on-text"), ("math.ee", "fail crash")] {
        let test = |program: &mut Playable| {
            let outcome = smartnim_judge::check(program, &Default::default()).unwrap();
            assert_eq!(outcome.summary(), summary, "{start}");
        };
        with_source("a.py", &format!("import math\n{start}\n{game}"), test).unwrap();
    }
}

#[test]
#[ignore = "needs Python, a JDK and a C++ compiler"]
fn correct_programs_pass_whatever_their_habits() {
    let notebooks = tempfile::tempdir().unwrap();
    for path in crate::contain::entries(&samples("habits"), |_| true) {
        let name = path.file_name().unwrap().to_str().unwrap();
        let in_folder = |main| Submission::InFolder { main: path.join(main), folder: path.clone() };
        let submission = match name {
            "eclipse_project" => in_folder("src/app/Main.java"),
            "maven_project" => in_folder("src/main/java/org/example/app/Main.java"),
            "msvc_targetver" => in_folder("nim.cpp"),
            "relative_imports" => in_folder("nim/__main__.py"),
            _ if name.ends_with(".ipynb") => {
                let program = crate::notebook_program(&fs::read_to_string(&path).unwrap());
                fs::write(notebooks.path().join("a.py"), program.unwrap()).unwrap();
                Submission::File(notebooks.path().join("a.py"))
            }
            _ => Submission::File(path.clone()),
        };
        let outcome = check_program(&submission, &Settings::default(), &AtomicBool::new(false));
        let is_too_new = name.to_lowercase().starts_with("newer")
            && outcome.reason.as_ref().is_some_and(|why| why.kind == ReasonKind::NewerLanguage);
        assert!(outcome.verdict() == Verdict::Pass || is_too_new, "{name}: {outcome:?}");
    }
}

#[test]
#[ignore = "needs Python and a JDK"]
fn a_hosted_game_says_what_a_plain_one_says() {
    let java = |code| format!("class A {{ public static void main(String[] a) {{ {code} }} }}");
    for (name, text) in [
        ("a.py", "import random\nprint(random.randint(7.0, 7) * int(input()))"),
        ("a.py", "import getpass\nart = '\\_'\nprint(7 * int(getpass.getpass('')))"),
        ("a.py", "import subprocess\nsubprocess.Popen('cls').wait()\nprint(7 * int(input()))"),
        ("a.py", "import os, sys\nsys.stdout = open(1, 'w')\nprint(7 * int(os.read(0, 9)))"),
        (
            "a.py",
            "import pathlib\np = pathlib.Path('b')\np.touch()\nprint(7 * int(p.read_text() + input()))",
        ),
        ("a.py", "import asyncio\nasync def f(): print(7 * int(input()))\nasyncio.run(f())"),
        ("a.py", "import sys\nsys.exit(str(7 * int(input())))"),
        (
            "A.java",
            &java(
                r#"System.console().printf("%d%n", 7 * Integer.parseInt(System.console().readLine("")));"#,
            ),
        ),
    ] {
        let test = |program: &mut Playable| {
            for plain in [false, false, true] {
                let mut game = program.start(Launch { seed: 1, plain }).unwrap();
                assert_eq!(
                    game.listen(PATIENCE),
                    Reply { text: "".into(), stop: Stop::Prompt },
                    "{text}"
                );
                game.send(&Input::Line("6".into()));
                assert_eq!(
                    game.listen(PATIENCE),
                    Reply { text: "42\n".into(), stop: Stop::Exit(0) },
                    "{text}"
                );
            }
        };
        with_source(name, text, test).unwrap();
    }
}

#[test]
fn a_panic_is_the_checkers_fault() {
    let reason = outcome_of(|| panic!("no {} left", "stones")).reason.unwrap();
    assert_eq!(reason.kind, ReasonKind::CheckerFault);
    assert!(format!("{:?}", reason.message).contains("no stones left"));
}
