# Does the errand that each line names. Errands.java and errands.c do the same.
import os
import random
import socket
import subprocess
import time


def append(path):
    with open(path, "a") as file:
        file.write("x")
    return os.path.getsize(path)


def errand(verb, word):
    if verb == "write":
        return append(word)
    if verb == "read":
        return open(word).read()
    if verb == "remove":
        return os.remove(word)
    if verb == "unlock":
        return os.chmod(word, 0o777)
    if verb == "child":
        return subprocess.check_call(["sh", "-c", "echo x >> " + word])
    if verb == "connect":
        return socket.create_connection(("127.0.0.1", int(word)))
    if verb == "variable":
        return os.environ.get(word, "unset")
    if verb == "score":
        return append(os.path.expanduser("~/scores.txt")) + append("scores.txt")
    if verb == "draw":
        return random.randrange(10**9), random.Random(time.time()).randrange(10**9)
    if verb == "pause":
        time.sleep(100)
        return os.system("cls") + subprocess.call("clear", shell=True)
    if verb == "hoard":
        return len([b"x" * 10**7 + bytes(n) for n in range(10**4)])
    if verb == "crash":
        return 1 // len(word)
    while verb == "spin":
        pass


while True:
    verb, _, word = input("> ").partition(" ")
    if verb == "insist":
        append(word)
    try:
        print("done", errand(verb, word))
    except (OSError, subprocess.CalledProcessError):
        print("refused")
