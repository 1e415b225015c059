"""Refuses a Python program other people's files, the network and new processes, on any system.

It is made of audit hooks, which Python has had since 3.8. They stop what a program does through
the standard library, but not an extension module, nor an author who sets out to get round them.
"""

import errno
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

REFUSED = """
    os.system os.exec os.fork os.forkpty os.spawn os.posix_spawn os.startfile os.kill os.killpg
    os.link os.symlink subprocess.Popen pty.spawn webbrowser.open _posixsubprocess.fork_exec
    socket.bind socket.connect socket.sendto socket.sendmsg socket.getaddrinfo socket.getnameinfo
    socket.gethostbyname socket.gethostbyaddr
    _winapi.CreateProcess _winapi.CreateFile _winapi.CreateJunction _winapi.OpenProcess
    winreg.CreateKey winreg.DeleteKey winreg.DeleteValue winreg.SetValue winreg.SaveKey
"""
# How many of an event's first arguments are paths that it changes.
CHANGES = {"os.rename": 2, "shutil.move": 2}
CHANGES.update(
    (event, 1)
    for event in """os.remove os.rmdir os.mkdir os.truncate os.chmod os.chown os.chflags os.utime
    os.setxattr os.removexattr shutil.rmtree sqlite3.connect""".split()
)
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
DEVICES = {os.devnull, "/dev/tty", "/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/urandom"}
SYSTEM_FILES = ["/usr/share", "/etc/localtime"]


def install(own_folder: str, libraries: "list[str]") -> None:
    """From now on, only `own_folder` can be changed, and only it and `libraries` be read."""
    writable = (resolved(own_folder),)
    readable = writable + tuple(resolved(place) for place in libraries + SYSTEM_FILES if place)
    # A pair of sockets, which an event loop needs, is of this family and reaches nothing.
    local_family = 1
    refused = frozenset(REFUSED.split())
    looks = {"open", "os.listdir", "os.scandir", "socket.__new__", "ctypes.dlopen", "ctypes.dlsym"}
    watched = refused | looks | CHANGES.keys()

    def allow(path: "Any", places: "tuple[str, ...]") -> None:
        # A number is a file that is open already, and None the current folder.
        name = "." if path is None else None if isinstance(path, int) else os.fsdecode(path)
        if name is not None and name not in DEVICES and not resolved(name).startswith(places):
            refuse(name)

    def hook(event: str, arguments: "tuple[Any, ...]") -> None:
        if event not in watched:
            return
        if event in refused:
            refuse(event)
        elif event == "open":
            allow(arguments[0], writable if arguments[2] & WRITING else readable)
        elif event in CHANGES:
            for path in arguments[: CHANGES[event]]:
                allow(path, writable)
        elif event.startswith("os."):
            allow(arguments[0], readable)
        elif event == "socket.__new__":
            if arguments[1] != local_family:
                refuse("socket")
        elif is_called_from(own_folder):
            # Libraries such as colorama and NumPy may load native code, but the program may not.
            refuse(event)

    if sys.version_info >= (3, 8):
        sys.addaudithook(hook)


def resolved(path: str) -> str:
    return os.path.join(os.path.normcase(os.path.realpath(path)), "")


def is_called_from(folder: str) -> bool:
    frame = sys._getframe(2)
    while frame.f_back and frame.f_globals.get("__name__") == "ctypes":
        frame = frame.f_back
    return frame.f_code.co_filename.startswith(folder)


def refuse(what: str) -> "NoReturn":
    raise PermissionError(errno.EACCES, "Not allowed while the program is being checked", what)
