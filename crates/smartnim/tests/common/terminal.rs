//! The real program in a pseudo-terminal, with an emulator to read its screen.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::{CLEARED, Home, PROGRAM};

/// Only a broken test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    pub emulator: vt100::Parser,
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    /// Every byte that the program has written.
    pub written: Vec<u8>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

impl Terminal {
    /// An 80×24 xterm.
    pub fn open(home: &Home, arguments: &str) -> Self {
        Self::open_with(home, arguments, (80, 24), &[])
    }

    pub fn open_with(
        home: &Home,
        arguments: &str,
        (cols, rows): (u16, u16),
        variables: &[(&str, &str)],
    ) -> Self {
        let pty =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(arguments.split_whitespace());
        command.cwd(home.path());
        CLEARED.iter().for_each(|name| command.env_remove(name));
        command.env("SMARTNIM_HOME", home.data());
        for (name, value) in
            [("LANG", "en_US.UTF-8"), ("TERM", "xterm-256color")].iter().chain(variables)
        {
            command.env(name, value);
        }
        let child = pty.slave.spawn_command(command).unwrap();
        let mut screen = pty.master.try_clone_reader().unwrap();
        let (sender, output) = channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = screen.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        let emulator = vt100::Parser::new(rows, cols, 0);
        Self { emulator, child, master: pty.master, written: Vec::new(), keyboard, output }
    }

    pub fn press(&mut self, keys: impl AsRef<[u8]>) {
        self.keyboard.write_all(keys.as_ref()).unwrap();
    }

    pub fn text(&self) -> String {
        self.emulator.screen().contents()
    }

    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(|screen| screen.contents().contains(text));
    }

    pub fn wait_until(&mut self, reached: impl Fn(&vt100::Screen) -> bool) {
        while !reached(self.emulator.screen()) {
            assert!(self.take_output(), "the screen stayed at:\n{}", self.text());
        }
    }

    /// Sends a signal, such as `TERM`, from outside.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Waits until a signal has stopped the program.
    pub fn wait_until_stopped(&self) {
        use rustix::process::{Pid, WaitOptions, waitpid};
        let program = Pid::from_raw(self.child.process_id().unwrap() as i32);
        assert!(waitpid(program, WaitOptions::UNTRACED).unwrap().unwrap().1.stopped());
    }

    /// False in raw mode.
    pub fn reads_whole_lines(&self) -> bool {
        format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON")
    }

    pub fn assert_given_back(&self) {
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(self.reads_whole_lines());
    }

    /// Waits for the program to end, and gives its exit status.
    pub fn finish(&mut self) -> u32 {
        while self.take_output() {}
        self.child.wait().unwrap().exit_code()
    }

    /// False once the program has closed the terminal.
    fn take_output(&mut self) -> bool {
        match self.output.recv_timeout(PATIENCE) {
            Ok(bytes) => {
                self.emulator.process(&bytes);
                self.written.extend(bytes);
                true
            }
            Err(std::sync::mpsc::RecvTimeoutError::Timeout) => {
                panic!("the screen stayed at:\n{}", self.text())
            }
            Err(std::sync::mpsc::RecvTimeoutError::Disconnected) => false,
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}
