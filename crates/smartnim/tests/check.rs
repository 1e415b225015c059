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
fn help_says_that_it_is_no_sandbox() {
    assert!(run("check --help", "").out.contains("no sandbox"));
    assert!(run("check --help --lang zh", "").out.contains("不是沙箱"));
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

    fn is_running(id: &str) -> bool {
        let listed = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
        String::from_utf8_lossy(&listed).trim().starts_with(|state: char| state != 'Z')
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
    fn ctrl_c_ends_the_program_and_its_children() {
        let home = Home::new();
        let (ids, scratch) = (home.path().join("ids"), tempfile::tempdir().unwrap());
        let leave_group = if cfg!(target_os = "linux") { "setsid" } else { "" };
        let script = format!(
            "trap '' HUP INT TERM; sleep 600 & child=$!; {leave_group} sleep 600 &
             echo $$ $child $! > '{}'; wait",
            ids.display()
        );
        let mut command = home.command("check -- sh -c");
        command
            .arg(script)
            .env("TMPDIR", scratch.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let checker = command.spawn().unwrap();
        assert!(eventually(|| fs::read_to_string(&ids).is_ok_and(|text| text.ends_with('\n'))));
        let ids = fs::read_to_string(&ids).unwrap();
        assert!(ids.split_whitespace().all(is_running));

        Command::new("kill").args(["-INT", &checker.id().to_string()]).status().unwrap();
        let output = checker.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130));
        assert!(String::from_utf8_lossy(&output.stdout).contains("interrupted"));
        assert!(eventually(|| !ids.split_whitespace().any(is_running)));
        assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0);
    }
}
