/* What console programs use of Microsoft's C library, for systems that lack it. Each part is
 * switched on only for a program that calls the function and has none of its own. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static __inline__ char *smartnim_digits(int number, char *text, int base) {
    sprintf(text, base == 16 ? "%x" : base == 8 ? "%o" : "%d", number);
    return text;
}

static __inline__ char *smartnim_line(char *line, size_t size) {
    if (!fgets(line, (int)size, stdin)) return NULL;
    line[strcspn(line, "\n")] = 0;
    return line;
}

/* Microsoft's format is the same, but a size follows each argument that receives characters. */
static __inline__ int smartnim_scan(const char *format, ...) {
    void *targets[8] = {0};
    const char *at = format;
    int count = 0;
    __builtin_va_list given;
    __builtin_va_start(given, format);
    while (count < 8 && (at = strchr(at, '%')) && *++at) {
        if (*at == '%' || *at == '*') {
            at++;
            continue;
        }
        at += strspn(at, "0123456789hlL");
        targets[count++] = __builtin_va_arg(given, void *);
        if (*at == 'c' || *at == 's' || *at == '[') (void)__builtin_va_arg(given, unsigned);
    }
    __builtin_va_end(given);
    return scanf(format, targets[0], targets[1], targets[2], targets[3], targets[4], targets[5], targets[6], targets[7]);
}

#ifdef LEND_scanf_s
#define scanf_s smartnim_scan
#endif
#ifdef LEND_printf_s
#define printf_s printf
#endif
#ifdef LEND_gets_s
#define SMARTNIM_LINE(line, size, ...) smartnim_line(line, size)
#define gets_s(...) SMARTNIM_LINE(__VA_ARGS__, 256, 0)
#endif
#ifdef LEND_gets
#define gets(line) smartnim_line(line, 256)
#endif
#ifdef LEND_itoa
#define itoa smartnim_digits
#endif
#ifdef LEND__itoa
#define _itoa smartnim_digits
#endif
#ifdef LEND_stricmp
#define stricmp strcasecmp
#endif
#ifdef LEND__stricmp
#define _stricmp strcasecmp
#endif
#if defined(LEND_max) && !defined(__cplusplus)
#define max(a, b) (((a) > (b)) ? (a) : (b))
#endif
#if defined(LEND_min) && !defined(__cplusplus)
#define min(a, b) (((a) < (b)) ? (a) : (b))
#endif
