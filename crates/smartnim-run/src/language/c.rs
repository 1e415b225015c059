//! C and C++: compiled together with the shim in `runners/c`, as leniently as the compilers that
//! students use.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use lazy_regex::{Regex, regex, regex_captures};
use smartnim_judge::Blame;

use super::source::names;
use super::{
    Built, Language, Source, Toolchain, Traceback, by_path, compile, confirm_compiler, write,
};
use crate::contain::{entries, search_path};
use crate::obstacle::Obstacle;
use crate::process::{CommandLine, Scratch};

const SHIM: &str = include_str!("../../runners/c/shim.c");
/// What Microsoft's C library has beyond the standard.
const MICROSOFT_H: &str = include_str!("../../runners/c/microsoft.h");
const WINDOWS_H: &str = include_str!("../../runners/c/windows.h");

/// Used only where the system has no header of the name.
const SPARE_HEADERS: [(&str, &str); 7] = [
    ("windows.h", WINDOWS_H),
    ("Windows.h", WINDOWS_H),
    ("conio.h", include_str!("../../runners/c/conio.h")),
    ("tchar.h", "typedef char TCHAR, _TCHAR;\n#define _tmain main\n#define _T(text) text\n"),
    ("stdafx.h", "#include <stdio.h>\n#include <tchar.h>\n"),
    ("SDKDDKVer.h", ""),
    ("pch.h", ""),
];

/// Tried in turn. GCC 14 and Clang 16 made errors of what older C allows, and C23 has new words.
/// Strict C leaves names such as `random` to the student, as Windows does.
const C_DIALECTS: [&str; 4] =
    ["-std=gnu11 -fpermissive -fcommon", "-std=gnu89 -fcommon", "-std=gnu2x", "-std=c11 -fcommon"];
/// GCC 13 made a trap of a function that ends without its `return`; older ones lack the flag.
/// Visual C++'s `<iostream>` brings other headers along.
const CPP_DIALECTS: [&str; 4] = [
    "-fpermissive -fno-unreachable-traps",
    "-fpermissive",
    "-fpermissive -std=gnu++2b -include algorithm -include cmath -include cstring -include ctime -include limits",
    "-fpermissive -std=gnu++11",
];

pub(super) struct C;

impl Toolchain for C {
    fn has_main(&self, source: &Source) -> bool {
        source.language != Language::Header && regex!(r"\b(?:_t)?main\s*\(").is_match(&source.text)
    }

    fn needs(&self, source: &Source, other: &Source) -> bool {
        let implements =
            other.language != Language::Header && !other.has_main() && includes(other, source);
        includes(source, other) || source.language == Language::Header && implements
    }

    fn build(&self, sources: &[&Source], scratch: &Scratch) -> Result<Built, Obstacle> {
        if sources[0].language == Language::Header {
            return Err(Obstacle::NoSource);
        }
        let is_cpp = sources.iter().any(|source| source.language == Language::Cpp);
        for source in sources {
            // Visual C++ accepts `void main`, which no flag makes other C++ compilers do.
            let text = regex!(r"\bvoid(\s+main\s*\()")
                .replace(&source.text, if is_cpp { "int$1" } else { "$0" });
            write(&scratch.files().join(&source.path), &text)?;
        }
        let build = scratch.build();
        let [shim, microsoft, good, headers] =
            ["shim.c", "microsoft.h", "good.c", "include"].map(|name| build.join(name));
        write(&shim, SHIM)?;
        write(&microsoft, MICROSOFT_H)?;
        SPARE_HEADERS.iter().try_for_each(|(name, text)| write(&headers.join(name), text))?;

        let program = build.join(format!("game{}", env::consts::EXE_SUFFIX));
        let mut for_system: Vec<OsString> = lent_functions(sources).map(Into::into).collect();
        if cfg!(windows) {
            // A program that needs no DLL of the compiler's makes all its calls itself.
            for_system = vec!["-static".into()];
        } else if !for_system.is_empty() {
            for_system.extend(["-D_DEFAULT_SOURCE".into(), "-include".into(), microsoft.into()]);
        }
        // A program that empties the line by itself does not count on `fflush(stdin)` to do so.
        let empties_line = regex!(r"(?:getchar|getc|get)\s*\([^()]*\)\s*\)?\s*!=|cin\.ignore|%\*");
        let purges = !sources.iter().any(|source| empties_line.is_match(&source.text));
        let command = |compiler: &Path| {
            let mut command = CommandLine::new(
                compiler.to_owned(),
                ["-w", "-x", if is_cpp { "c++" } else { "c" }],
            )
            .with(purges.then_some("-DSMARTNIM_PURGES"))
            .with(&for_system)
            .with([
                Path::new("-idirafter"),
                &headers,
                Path::new("-o"),
                &program,
                &shim,
            ]);
            // Its messages are read in English.
            command.variables.push(("LC_ALL", "C".into()));
            command
        };
        let is_compiled = |source: &&&Source| {
            source.language != Language::Header
                && !sources.iter().any(|other| includes(other, source))
        };
        let files = sources
            .iter()
            .filter(is_compiled)
            .map(|source| source.argument())
            .chain(["-lm".into()]);

        let usual = if is_cpp { ["c++", "g++", "clang++"] } else { ["cc", "gcc", "clang"] };
        let compiler = usual.iter().find_map(|name| which::which(name).ok());
        let compiler = compiler.ok_or_else(|| Obstacle::MissingTool(usual.join(" / ")))?;
        let mut complaint = None;
        for compiler in
            [Some(compiler.clone()), newer_gcc(usual[1], &compiler)].into_iter().flatten()
        {
            for dialect in if is_cpp { CPP_DIALECTS } else { C_DIALECTS } {
                let attempt = command(&compiler).with(dialect.split(' ')).with(files.clone());
                let Some(text) = compile(&attempt, scratch)? else {
                    return ready(&program, sources);
                };
                let is_about_flag =
                    regex!(r"unrecognized command.line option|unknown argument").is_match(&text);
                complaint = complaint.or((!is_about_flag).then_some(text));
            }
        }
        write(
            &good,
            &format!(
                "#include <{}>\nint main(void) {{ return 0; }}\n",
                if is_cpp { "iostream" } else { "stdio.h" }
            ),
        )?;
        confirm_compiler(&command(&compiler).with([&good]), scratch)?;
        let complaint =
            regex!(r"(?m)^\.[/\\]").replace_all(complaint.as_deref().unwrap_or_default(), "");
        Err(explain(complaint.into_owned(), sources))
    }

    fn read_crash(&self, output: &str) -> Option<Traceback> {
        let report = regex!(r"(?:smartnim: (.*)|terminate called.*(?:\n.*what\(\).*)?)\s*\z")
            .captures(output)?;
        let (start, message) = (report.get(0)?.start(), report[0].trim().replace('\n', ""));
        let is_refusal = report.get(1).is_some() || message.contains("filesystem");
        let blame = if is_refusal { Blame::Surroundings } else { Blame::Doubtful };
        Some(Traceback { start, message, blame, place: None })
    }
}

fn ready(program: &Path, sources: &[&Source]) -> Result<Built, Obstacle> {
    // A contained linker cannot do this itself.
    #[cfg(unix)]
    std::fs::set_permissions(program, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    let command = CommandLine {
        program: program.into(),
        folder: sources[0].folder(),
        ..CommandLine::default()
    };
    Ok(Built { command, has_runner: cfg!(windows), is_seeded: true, sources: by_path(sources) })
}

/// The flags that switch on those parts of `microsoft.h` that the program calls but does not define.
fn lent_functions(sources: &[&Source]) -> impl Iterator<Item = String> {
    let has = |sign: &Regex, name: &str| {
        sources
            .iter()
            .flat_map(|source| sign.captures_iter(&source.text))
            .any(|found| &found[1] == name)
    };
    let call = regex!(r"\b(\w+)\s*\(");
    let definition = regex!(
        r"(?:#\s*define|\b(?:int|char|void|long|short|double|float|string))[\s*]+(\w+)\s*[( ]"
    );
    let offered = regex!(r"LEND_(\w+)").captures_iter(MICROSOFT_H).map(|found| found[1].to_owned());
    offered
        .filter(move |name| has(call, name) && !has(definition, name))
        .map(|name| format!("-DLEND_{name}"))
}

/// Whether `source` has `other` pasted in by the preprocessor.
fn includes(source: &Source, other: &Source) -> bool {
    let name = other.path.file_name().unwrap_or_default().to_string_lossy();
    let mut included = regex!(r#"#\s*include\s*"(?:[^"]*/)?([^"/]+)""#).captures_iter(&source.text);
    included.any(|found| found[1] == name)
}

/// The newest compiler with a name like `gcc-14`, unless that is the `usual` one.
fn newer_gcc(name: &str, usual: &Path) -> Option<PathBuf> {
    let version = |file: &str| file.strip_prefix(name)?.strip_prefix('-')?.parse::<u32>().ok();
    let numbered = search_path()
        .into_iter()
        .flat_map(|folder| entries(&folder, |file| version(file).is_some()));
    let newest = numbered
        .max_by_key(|file| version(&file.file_name().unwrap_or_default().to_string_lossy()))?;
    (newest.canonicalize().ok() != usual.canonicalize().ok()).then_some(newest)
}

/// Whose fault it is that a working compiler has this complaint.
fn explain(complaint: String, sources: &[&Source]) -> Obstacle {
    let newer = regex_captures!(
        r"error: '?(?:format|print|expected|generator|(stdbit\.h))(?:: No such|' file not)",
        &complaint
    );
    let header_is_missing =
        regex!(r"fatal error: .*(?:No such file|file not found|Permission denied)");
    // The system's own header has a name that another system leaves to the student.
    let clashes = regex!(r"(?m)^/.*note: (?:previous|old) (?:declaration|definition)");
    let unknown = regex!(
        r"(?:undefined reference to|unknown type name|undeclared identifier|undeclared function) [`'](\w+)|'(\w+)' (?:undeclared|was not declared|does not name a type|has not been declared)"
    );
    let uses_windows = sources.iter().any(|source| {
        regex!(r"(?i)include\s*[<\x22](?:windows|conio|tchar|stdafx)\.h").is_match(&source.text)
    });
    let is_microsofts = |name: &str| {
        regex!(r"^_|_s$|^(?:strupr|strlwr|strrev|strcmpi|ltoa|flushall|randomize)$").is_match(name)
            || uses_windows
                && regex!(r"^[A-Z]\w\w|^(?:text|goto|put|c(?:put|print|scan))").is_match(name)
    };
    // What a header promises may be in a file that did not reach us.
    let is_promised = |name: &str| {
        sources
            .iter()
            .any(|source| source.language == Language::Header && names(&source.text, name))
    };
    let mut unknown =
        unknown.captures_iter(&complaint).filter_map(|found| found.get(1).or(found.get(2)));
    if let Some((_, in_c)) = newer {
        let wanted = if in_c.is_empty() { "GCC 14 (C++23)" } else { "GCC 14 (C23)" }.into();
        Obstacle::NewerLanguage { output: complaint, wanted }
    } else if header_is_missing.is_match(&complaint)
        || clashes.is_match(&complaint)
        || unknown.any(|name| is_microsofts(name.as_str()) || is_promised(name.as_str()))
    {
        Obstacle::MissingPart(complaint)
    } else {
        Obstacle::CompileError(complaint)
    }
}
