//! Gets a Python program ready: under the runner, or on a terminal where it needs one.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use lazy_regex::regex;

use super::tools::{Prepared, Unit, compile, write};
use crate::obstacle::Obstacle;
use crate::process::{Channel, CommandLine, Scratch, run_tool};
use smartnim_judge::Stop;

const RUNNER: &str = include_str!("../../../runners/smartnim_runner.py");

pub(super) fn prepare(units: Vec<Unit>, scratch: &Scratch) -> Result<Prepared, Obstacle> {
    for unit in &units {
        unit.write(&declared_as_utf8(&unit.text), scratch)?;
    }
    let main = &units[0];
    // Modules that talk to the terminal itself, or read it past `sys.stdin`.
    let terminal = regex!(
        r"(?m)^\s*(?:import|from)\s[^#\n]*\b(?:termios|curses|getpass|readchar|prompt_toolkit|questionary|inquirer)\b|\bopen\(0\b|os\.read\(0\b"
    );
    let is_old = is_python_2(main, scratch)?;
    let interpreter = interpreter(if is_old { 2 } else { 3 }, scratch)?;
    let (arguments, channel) = if is_old || units.iter().any(|unit| terminal.is_match(&unit.text)) {
        let name = PathBuf::from(".").join(main.path.file_name().unwrap_or_default());
        (vec![name.into()], Channel::Terminal)
    } else {
        let runner = scratch.build().join("smartnim_runner.py");
        write(&runner, RUNNER)?;
        (vec![runner.into(), main.argument().into()], Channel::Runner)
    };
    let command = CommandLine { folder: main.folder(), ..CommandLine::new(interpreter, arguments) };
    Ok(Prepared { command, channel, units })
}

/// The copy is UTF-8, so a first or second line that names another encoding is put right. No line
/// moves, so that the line numbers of a traceback stay those of the student's file.
fn declared_as_utf8(text: &str) -> String {
    let declaration = regex!(r"\A((?:[^\n]*\n)??[ \t]*#[^\n]*?coding[:=][ \t]*)[-\w.]+");
    declaration.replace(text, "${1}utf-8").into_owned()
}

/// It calls `raw_input`, or has `print` statements that Python 3 does not compile.
fn is_python_2(main: &Unit, scratch: &Scratch) -> Result<bool, Obstacle> {
    let has = |sign: &lazy_regex::Regex| sign.is_match(&main.text);
    if has(regex!(r"(?m)^[^#\n]*\braw_input\s*\("))
        && !has(regex!(r"raw_input\s*=|def raw_input|=\s*raw_input\s*(?m)$"))
    {
        return Ok(true);
    }
    // One `print` without brackets among many with them is a slip in Python 3.
    let statements = regex!(r#"(?m)^\s*print(?:\s+[\w"']|["'])"#).find_iter(&main.text).count();
    if statements <= regex!(r"(?m)^\s*print\s*\(").find_iter(&main.text).count() {
        return Ok(false);
    }
    let parse = "import sys; compile(open(sys.argv[1], 'rb').read(), '', 'exec')";
    let arguments = vec!["-c".into(), parse.into(), main.argument().into()];
    Ok(compile(&CommandLine::new(interpreter(3, scratch)?, arguments), scratch).is_err())
}

/// The interpreter itself: a version manager's launcher can take longer than a hundred games.
fn interpreter(version: usize, scratch: &Scratch) -> Result<PathBuf, Obstacle> {
    static FOUND: Mutex<Vec<(usize, PathBuf)>> = Mutex::new(Vec::new());
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, interpreter)) = found.iter().find(|(known, _)| *known == version) {
        return Ok(interpreter.clone());
    }
    let (own_name, switch) = (format!("python{version}"), format!("-{version}"));
    let launchers =
        [(&*own_name, None), ("python", None), ("py", Some(&*switch)), ("python2.7", None)];
    for (name, switch) in launchers {
        let Ok(launcher) = which::which(name) else { continue };
        let script =
            format!("import sys; print(sys.version_info[0] == {version} and sys.executable)");
        let arguments = switch.into_iter().chain(["-S", "-c", &script]).map(Into::into).collect();
        let reply = run_tool(scratch, &CommandLine::new(launcher, arguments))?;
        let interpreter = PathBuf::from(reply.text.trim().lines().last().unwrap_or_default());
        if reply.stop == Stop::Exit(0) && interpreter.is_file() {
            found.push((version, interpreter.clone()));
            return Ok(interpreter);
        }
    }
    Err(if version == 2 { Obstacle::NeedsPython2 } else { Obstacle::MissingTool(own_name) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_declaration_of_the_encoding_is_rewritten() {
        assert_eq!(
            declared_as_utf8("#!python\n# -*- coding: gbk -*-\n"),
            "#!python\n# -*- coding: utf-8 -*-\n"
        );
        let later = "a = 1\nb = 2\n# coding: gbk\nopen(f, encoding=gbk)";
        assert_eq!(declared_as_utf8(later), later);
    }
}
