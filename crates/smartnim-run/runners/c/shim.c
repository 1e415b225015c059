/* Linked into a C or C++ program that `smartnim check` plays. It turns buffering off, lets the
 * game's seed set the clock and `rand`, and skips sleeps and console commands. On Windows it also
 * says when the program waits for input, as src/game.rs describes.
 * It compiles both as C and as C++. */
#define _DEFAULT_SOURCE 1
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* A program that sleeps this often is waiting for ever, and may then really wait. */
#define MOST_SLEEPS 100000

static long long seconds;
static long sleeps;

/* Every look moves the clock on, so that a loop which reseeds from it or waits for it ends. */
static long long now(void) { return seconds++; }

static clock_t processor_time(void) {
    static clock_t ticks;
    return ticks += CLOCKS_PER_SEC / 100;
}

/* Programs call `system` to clear the screen or to pause, and neither matters to a game. */
static int no_command(const char *command) { return command == NULL; }

static void begin(unsigned long long seed) {
    setvbuf(stdout, NULL, _IONBF, 0);
    seconds = 1000000000 + (long long)(seed % 500000000);
    srand((unsigned)seconds);
}

#ifdef _WIN32
#include <windows.h>

static void say(const char *signal) {
    DWORD written;
    WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), signal, 5, &written, NULL);
}

/* Reads the checker's next order, less its line end, and returns its length. */
static DWORD read_order(char *order, DWORD size) {
    DWORD length = 0, got;
    char letter;
    while (ReadFile(GetStdHandle(STD_INPUT_HANDLE), &letter, 1, &got, NULL) && got) {
        if (letter == '\n') return length;
        if (length < size) order[length++] = letter;
    }
    ExitProcess(0);
}

static BOOL WINAPI read_file(HANDLE file, LPVOID buffer, DWORD size, LPDWORD got, LPOVERLAPPED how) {
    static char line[256];
    static DWORD next, length;
    if (file != GetStdHandle(STD_INPUT_HANDLE)) return ReadFile(file, buffer, size, got, how);
    if (next == length) {
        say("\0nimW");
        length = read_order(line, sizeof line - 1);
        next = 1;
        if (line[0] == 'Q') ExitProcess(0);
        if (line[0] == 'L') line[length++] = '\n';
    }
    *got = length - next < size ? length - next : size;
    memcpy(buffer, line + next, *got);
    next += *got;
    return TRUE;
}

static long long time64(long long *result) { return result ? (*result = now()) : now(); }

static long time32(long *result) { return result ? (*result = (long)now()) : (long)now(); }

static void WINAPI skip(DWORD milliseconds) {
    seconds += milliseconds / 1000;
    if (++sleeps > MOST_SLEEPS) say("\0nimS");
}

static int key(void) { return getchar(); }

/* Makes the calls that `module` imports under `name` go to `replacement`. */
static void redirect(HMODULE module, const char *name, void *replacement) {
    char *base = (char *)module;
    if (!base) return;
    IMAGE_NT_HEADERS *headers = (IMAGE_NT_HEADERS *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
    DWORD imports = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
    IMAGE_IMPORT_DESCRIPTOR *library = (IMAGE_IMPORT_DESCRIPTOR *)(base + imports);
    for (; library->Name; library++) {
        IMAGE_THUNK_DATA *names = (IMAGE_THUNK_DATA *)(base + library->OriginalFirstThunk);
        void **addresses = (void **)(base + library->FirstThunk);
        for (; names->u1.AddressOfData; names++, addresses++) {
            if (IMAGE_SNAP_BY_ORDINAL(names->u1.Ordinal)) continue;
            if (strcmp((char *)((IMAGE_IMPORT_BY_NAME *)(base + names->u1.AddressOfData))->Name, name)) continue;
            DWORD protection;
            VirtualProtect(addresses, sizeof *addresses, PAGE_READWRITE, &protection);
            *addresses = replacement;
            VirtualProtect(addresses, sizeof *addresses, protection, &protection);
        }
    }
}

/* Windows would otherwise open a window about the crash and wait for a click. */
static LONG WINAPI end_quietly(EXCEPTION_POINTERS *crash) {
    TerminateProcess(GetCurrentProcess(), crash->ExceptionRecord->ExceptionCode);
    return EXCEPTION_EXECUTE_HANDLER;
}

__attribute__((constructor(101))) static void prepare(void) {
    char order[32] = "";
    HMODULE program = GetModuleHandleA(NULL);
    say("\0nimD");
    read_order(order, sizeof order - 1);
    begin(strtoull(order + 1, NULL, 10));
    setvbuf(stderr, NULL, _IONBF, 0);
    SetUnhandledExceptionFilter(end_quietly);
    /* Every way of reading, `cin` included, ends in the C library's call of ReadFile. */
    redirect(GetModuleHandleA("msvcrt.dll"), "ReadFile", (void *)read_file);
    redirect(GetModuleHandleA("ucrtbase.dll"), "ReadFile", (void *)read_file);
    redirect(program, "_time64", (void *)time64);
    redirect(program, "_time32", (void *)time32);
    redirect(program, "time", sizeof(void *) == 8 ? (void *)time64 : (void *)time32);
    redirect(program, "clock", (void *)processor_time);
    redirect(program, "Sleep", (void *)skip);
    redirect(program, "system", (void *)no_command);
    redirect(program, "_getch", (void *)key);
    redirect(program, "_getche", (void *)key);
}

#else
#include <errno.h>
#include <poll.h>
#include <signal.h>

static int skip(long long whole_seconds) {
    seconds += whole_seconds;
    return ++sleeps > MOST_SLEEPS ? poll(NULL, 0, 1000) : 0;
}

/* Defines the function that the linker knows as `name`, without clashing with the library's
 * declaration of it. It is weak, so a program that has its own `sleep` keeps that. */
#define SPELLED(text) #text
#define PREFIX(text) SPELLED(text)
#define REPLACE(name, result, parameters) \
    result smartnim_##name parameters __asm__(PREFIX(__USER_LABEL_PREFIX__) #name) __attribute__((weak)); \
    result smartnim_##name parameters

REPLACE(time, time_t, (time_t *result)) { return result ? (*result = now()) : now(); }
REPLACE(clock, clock_t, (void)) { return processor_time(); }
REPLACE(sleep, int, (unsigned count)) { return skip(count); }
REPLACE(usleep, int, (unsigned count)) { return skip(count / 1000000); }
REPLACE(nanosleep, int, (const struct timespec *span, struct timespec *left)) { return (void)left, skip(span->tv_sec); }
REPLACE(system, int, (const char *command)) { return no_command(command); }

#if defined(SMARTNIM_PURGES) && defined(__linux__)
#include <stdio_ext.h>

/* With Dev-C++ and older Visual Studio, these drop what is left of the typed line. */
REPLACE(fflush, int, (FILE *file)) { return file == stdin ? (__fpurge(file), 0) : fflush_unlocked(file); }
REPLACE(rewind, void, (FILE *file)) { file == stdin ? __fpurge(file) : (void)fseek(file, 0, SEEK_SET), clearerr(file); }
#endif

/* A program that uses the null pointer of a failed `fopen` or `malloc` dies of what it was refused.
 * The handler runs only once, so the signal that it raises is fatal. */
static void name_refusal(int number, siginfo_t *fault, void *context) {
    int cause = errno;
    int is_refusal = cause == EACCES || cause == EPERM || cause == ENOENT || cause == ENOSPC || cause == ENOMEM;
    (void)context;
    if (is_refusal && (size_t)fault->si_addr < 4096) fprintf(stderr, "smartnim: %s\n", strerror(cause));
    raise(number);
}

__attribute__((constructor(101))) static void prepare(void) {
    const char *seed = getenv("SMARTNIM_SEED");
    static struct sigaction action;
    action.sa_sigaction = name_refusal;
    action.sa_flags = SA_SIGINFO | SA_RESETHAND;
    sigaction(SIGSEGV, &action, NULL);
    begin(seed ? strtoull(seed, NULL, 10) : 0);
}
#endif
