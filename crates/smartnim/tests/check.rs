//! `smartnim check` on programs that need nothing but smartnim itself and a shell.
#![allow(clippy::unwrap_used)]

mod common;

use common::{Home, PROGRAM, finish, run};

#[test]
fn line_mode_passes_and_saves_no_game_of_the_users() {
    for arguments in ["--plain --lang zh", "--lang en"] {
        let home = Home::new();
        let mut command = home.command("check --json --");
        command.arg(PROGRAM).args(arguments.split(' '));
        let ran = finish(command, "");
        let program = &ran.json()[0]["programs"][0];
        assert_eq!((ran.status, &program["verdict"]), (0, &"pass".into()), "{ran:?}");
        assert_eq!(program["notes"], serde_json::json!([]));
        assert_eq!(program["covered"].as_array().unwrap().len(), 100);
        assert!(!home.data().exists());
    }
}

#[test]
fn what_cannot_be_checked_at_all_is_an_error() {
    for (arguments, status, message) in [
        ("check", 2, "PATH"),
        ("check a.py -- b", 2, "COMMAND"),
        ("check . --heap-pattern (", 2, "not a regular expression"),
        ("check . --jobs 0", 2, "at least 1"),
        ("check gone.py --lang zh", 1, "找不到文件或文件夹 gone.py"),
        ("check .", 1, "no program in ."),
        ("check --csv gone/marks.csv -- true", 1, "No such file or folder"),
    ] {
        let ran = run(arguments, "");
        assert_eq!((ran.status, ran.out.as_str()), (status, ""), "{arguments}");
        assert!(ran.err.contains(message), "{arguments}: {}", ran.err);
    }
}

#[test]
fn a_missing_compiler_leaves_a_program_unchecked_and_the_class_goes_on() {
    let home = Home::new();
    std::fs::create_dir_all(home.path().join("班级/空 文件夹")).unwrap();
    for name in ["=a.java", "b.zip"] {
        std::fs::write(home.path().join("班级").join(name), "").unwrap();
    }
    let mut command = home.command("check 班级 --json --csv marks.csv");
    command.env("PATH", home.path());
    let ran = finish(command, "");
    let report = &ran.json()[0];
    let reasons: Vec<_> =
        (0..3).map(|index| &report["programs"][index]["reason"]["kind"]).collect();
    assert_eq!(reasons, ["missing-tool", "unknown-file-type", "no-source"]);
    assert_eq!(ran.status, 3);
    assert!(ran.err.contains("[3/3]"), "{}", ran.err);
    let sheet = std::fs::read_to_string(home.path().join("marks.csv")).unwrap();
    assert!(sheet.contains("空 文件夹\",\"unchecked\""), "{sheet}");
}

#[test]
fn a_temporary_folder_that_cannot_be_used_costs_no_marks() {
    let home = Home::new();
    let mut command = home.command("check --json --");
    command.arg(PROGRAM).envs(["TMPDIR", "TMP"].map(|name| (name, home.path().join("gone"))));
    let report = &finish(command, "").json()[0];
    assert_eq!(report["programs"][0]["reason"]["kind"], "machine-trouble", "{report}");
    assert!(report["students"][0]["score"].is_null(), "{report}");
}

#[cfg(unix)]
mod with_a_shell {
    use std::process::{Command, Stdio};
    use std::time::Duration;
    use std::{fs, thread};

    use serde_json::Value;

    use super::*;

    /// A correct game, in which `REPLY` runs just before the computer's take `t` is subtracted.
    const GAME: &str = r#"
        printf 'Starting heap: '; read n
        while [ "$n" -gt 1 ]; do
            printf '%s left. Your move: ' "$n"; read t || exit 0
            case $t in ''|*[!0-9]*) continue;; esac
            [ "$t" -ge 1 ] && [ "$t" -le $((n / 2)) ] || continue
            n=$((n - t)); [ "$n" -gt 1 ] || break
            goal=1; while [ $((goal * 2 + 1)) -le "$n" ]; do goal=$((goal * 2 + 1)); done
            t=$((n > goal ? n - goal : 1))
            REPLY
            n=$((n - t)); echo "Computer takes $t"
        done"#;

    fn home_with(script: &str) -> Home {
        let home = Home::new();
        fs::write(home.path().join("game.sh"), script).unwrap();
        home
    }

    fn check(home: &Home, flags: &str) -> Value {
        home.run(&format!("check --json {flags} -- sh game.sh"), "").json()[0]["programs"][0]
            .clone()
    }

    fn findings(program: &Value) -> Vec<&str> {
        let findings = program["findings"].as_array().unwrap();
        findings.iter().map(|finding| finding["kind"].as_str().unwrap()).collect()
    }

    /// How many processes have this command line.
    fn running(line: &str) -> usize {
        let listed = Command::new("ps").args(["-A", "-o", "args="]).output().unwrap().stdout;
        String::from_utf8_lossy(&listed).lines().filter(|listed| listed.trim() == line).count()
    }

    fn eventually(condition: impl Fn() -> bool) -> bool {
        (0..1200).any(|_| {
            thread::sleep(Duration::from_millis(50));
            condition()
        })
    }

    #[test]
    fn waiting_for_quiet_finds_a_fault_behind_a_pause() {
        let reply = r#"[ "$n" -ne 8 ] || { echo Thinking...; sleep 1; t=2; }"#;
        let program = check(&home_with(&GAME.replace("REPLY", reply)), "--wait-for-quiet");
        assert_eq!(findings(&program), ["missed-win"], "{program}");
        assert_eq!(program["findings"][0]["heaps"], serde_json::json!(["8"]));
    }

    #[test]
    fn endless_loops_and_signals_are_told_apart_and_files_stay_in_the_copy() {
        let reply = "echo >> game.sh; echo > litter
            case $n in 5) while :; do :; done;; 6) while :; do echo 6; done;; 9) kill -SEGV $$;; esac";
        let script = GAME.replace("REPLY", reply);
        let home = home_with(&script);
        let program = check(&home, "");
        assert_eq!(findings(&program), ["crash", "hang"], "{program}");
        assert_eq!(program["findings"][0]["heaps"], serde_json::json!(["9"]));
        assert_eq!(fs::read_to_string(home.path().join("game.sh")).unwrap(), script);
        assert!(!home.path().join("litter").exists());
    }

    #[test]
    fn an_unknown_question_names_the_flag_that_then_helps() {
        let script = format!("printf 'Word? '; read w; [ $w = open ] || exit\n{GAME}");
        let home = home_with(&script.replace("REPLY", ":"));
        let unaided = check(&home, "");
        assert_eq!(unaided["verdict"], "unchecked");
        assert_eq!(unaided["reason"]["transcript"], "Word?");
        assert_eq!(unaided["reason"]["flag"], "--setup");
        assert_eq!(
            check(&home, r"--setup open,{heap} --heap-pattern (\d+).left")["verdict"],
            "pass"
        );
    }

    #[test]
    fn a_broken_compiler_costs_no_marks() {
        let home = Home::new();
        fs::write(home.path().join("nim.c"), "int main() {}").unwrap();
        std::os::unix::fs::symlink("/usr/bin/false", home.path().join("cc")).unwrap();
        let mut command = home.command("check nim.c --json --gradescope results.json");
        command.env("PATH", home.path());
        let report = &finish(command, "").json()[0];
        assert_eq!(report["programs"][0]["reason"]["kind"], "machine-trouble", "{report}");
        assert!(report["students"][0]["score"].is_null(), "{report}");
        let results = fs::read_to_string(home.path().join("results.json")).unwrap();
        assert!(results.contains("needs-the-teacher"), "{results}");
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_command_has_the_users_rights_only_on_request() {
        let home = Home::new();
        let file = home.path().join("written");
        for (flag, is_written) in [("", false), ("--uncontained", true)] {
            let mut command = home.command(&format!("check {flag} -- sh -c"));
            command.arg(format!("echo > '{}'", file.display()));
            assert_eq!((finish(command, "").status, file.exists()), (3, is_written));
        }
    }

    /// Signals a checker whose program has children that resist, and waits for them to be gone.
    fn end_a_check(signal: u32, scratch: &std::path::Path) -> std::process::Output {
        let sleeper = format!("sleep 6{signal}.{}", std::process::id());
        let leave_group = if cfg!(target_os = "linux") { "setsid" } else { "" };
        let home = Home::new();
        let mut command = home.command("check -- sh -c");
        command.arg(format!("trap '' HUP INT TERM; {sleeper} & {leave_group} {sleeper} & wait"));
        command.env("TMPDIR", scratch).stdout(Stdio::piped()).stderr(Stdio::null());
        let checker = command.spawn().unwrap();
        assert!(eventually(|| running(&sleeper) >= 2));

        Command::new("kill")
            .args([format!("-{signal}"), checker.id().to_string()])
            .status()
            .unwrap();
        let output = checker.wait_with_output().unwrap();
        // Well before they would end by themselves.
        assert!((0..100).any(|_| {
            thread::sleep(Duration::from_millis(50));
            running(&sleeper) == 0
        }));
        output
    }

    #[test]
    fn ctrl_c_ends_the_program_and_its_children() {
        let scratch = tempfile::tempdir().unwrap();
        let output = end_a_check(2, scratch.path());
        assert_eq!(output.status.code(), Some(130));
        assert!(String::from_utf8_lossy(&output.stdout).contains("interrupted"));
        assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn nothing_outlives_a_checker_that_is_killed_outright() {
        assert_eq!(end_a_check(9, tempfile::tempdir().unwrap().path()).status.code(), None);
    }
}

#[cfg(target_os = "linux")]
mod without_landlock {
    use std::fs;

    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    use super::*;

    /// Makes the kernel look like an old one, to this thread and to what it starts.
    fn hide_landlock() {
        let (create_ruleset, no_such_call) = (444, SeccompAction::Errno(38));
        let (calls, arch) = ([(create_ruleset, vec![])], std::env::consts::ARCH);
        let filter = SeccompFilter::new(
            calls.into(),
            SeccompAction::Allow,
            no_such_call,
            arch.try_into().unwrap(),
        );
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
    }

    #[test]
    fn a_class_is_run_only_with_leave_but_ones_own_program_is_not_held_up() {
        hide_landlock();
        let home = Home::new();
        fs::create_dir(home.path().join("class")).unwrap();
        for name in ["2023001.c", "2023002.c"] {
            fs::write(home.path().join("class").join(name), "int main() {}").unwrap();
        }
        let status = |arguments: &str| {
            let mut command = home.command(arguments);
            command.env("PATH", home.path());
            let ran = finish(command, "yes\n");
            (ran.status, ran.err.contains("cannot contain 2"))
        };
        assert_eq!(status("check class"), (1, true));
        assert_eq!(status("check class --uncontained"), (3, false));
        assert_eq!(status("check class/2023001.c"), (3, false));
    }

    #[test]
    #[ignore = "needs a C compiler"]
    fn roots_programs_run_as_another_user() {
        use std::os::unix::fs::MetadataExt;
        hide_landlock();
        let home = Home::new();
        let results = home.path().join("results.json");
        let source = format!(
            r#"#include <stdio.h>
            int main() {{ puts(fopen({results:?}, "w") ? "written" : "refused"); }}"#
        );
        fs::write(home.path().join("nim.c"), source).unwrap();
        let mut command = home.command("check nim.c --json");
        command.env("PATH", "/usr/bin:/bin");
        let report = &finish(command, "").json()[0];
        // Only root can become another user.
        let is_root = home.path().metadata().unwrap().uid() == 0;
        let said = report["programs"][0]["reason"]["transcript"].as_str().unwrap();
        assert_eq!((said.contains("refused"), results.exists()), (is_root, !is_root), "{report}");
    }
}
