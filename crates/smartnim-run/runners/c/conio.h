/* What console programs use of conio.h, for systems that lack it. */
#pragma once
#include <stdio.h>
#include <unistd.h>

/* Takes a line of its own, as a key press takes nothing that `scanf` has left behind. */
static inline int getch(void) {
    char line[64];
    return read(0, line, sizeof line) > 0 && line[0] != '\n' ? line[0] : '\r';
}

#define _getch getch
#define getche getch
#define clrscr() ((void)0)
