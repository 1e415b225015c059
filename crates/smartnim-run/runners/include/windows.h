/* What console programs use of windows.h, for systems that lack it. None of it affects a game. */
#pragma once
#include <stdlib.h>
#include <string.h>

typedef void *HANDLE;
typedef unsigned long DWORD;
typedef unsigned short WORD;
typedef int BOOL;

enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { STD_OUTPUT_HANDLE = -11, CP_UTF8 = 65001 };

#define Sleep(milliseconds) ((void)0)
#define Beep(pitch, milliseconds) ((void)0)
#define GetStdHandle(which) ((HANDLE)0)
#define SetConsoleCP(page) 1
#define SetConsoleOutputCP(page) 1
#define SetConsoleTitle(title) 1
#define SetConsoleTextAttribute(console, colour) 1
