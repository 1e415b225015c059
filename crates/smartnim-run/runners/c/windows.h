/* What console programs use of windows.h, for systems that lack it. None of it affects a game. */
#pragma once
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef void *HANDLE;
typedef unsigned long DWORD;
typedef unsigned short WORD;
typedef int BOOL;
typedef struct { short X, Y; } COORD;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;

enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };
enum { STD_INPUT_HANDLE = -10, STD_OUTPUT_HANDLE = -11, CP_UTF8 = 65001 };

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define Sleep(milliseconds) ((void)0)
#define Beep(pitch, milliseconds) ((void)0)
#define GetStdHandle(which) ((HANDLE)0)
#define GetTickCount() ((DWORD)time(NULL))
#define GetConsoleCursorInfo(console, cursor) 1
#define SetConsoleCursorInfo(console, cursor) 1
#define SetConsoleCP(page) 1
#define SetConsoleOutputCP(page) 1
#define SetConsoleTitle(title) 1
#define SetConsoleTitleA(title) 1
#define SetConsoleTextAttribute(console, colour) 1
/* What is printed in another place must not run on from what came before. */
#define SetConsoleCursorPosition(console, ...) fputs("\033[H", stdout)

#if defined(__cplusplus) && !defined(NOMINMAX)
/* Macros, which these are on Windows, would break the library's headers. */
template <class A, class B> auto max(A a, B b) -> decltype(a + b) { return a > b ? a : b; }
template <class A, class B> auto min(A a, B b) -> decltype(a + b) { return a < b ? a : b; }
#endif
