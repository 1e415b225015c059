#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static int readnum(const char *prompt)
{
    char line[80];
    int v;
    for (;;) {
        fputs(prompt, stdout);
        fflush(stdout);
        if (!fgets(line, sizeof line, stdin)) exit(0);
        if (sscanf(line, "%d", &v) == 1) return v;
    }
}

int main(void)
{
    int n, opt, k, cpu;
    srand(time(NULL));
    puts("1. Dumb computer, you start");
    puts("2. Dumb computer, computer starts");
    puts("3. Smart computer, you start");
    puts("4. Smart computer, computer starts");
    do opt = readnum("Option: "); while (opt < 1 || opt > 4);
    do n = readnum("Items: "); while (n < 1);
    for (cpu = opt % 2 == 0; n; cpu = !cpu) {
        int hi = n > 1 ? n / 2 : 1;
        printf("Heap: %d\n", n);
        if (cpu) {
            int i;
            k = rand() % hi + 1;
            for (i = 1; opt > 2 && i < n; i = i << 1 | 1)
                if (n - i <= hi) k = n - i;
            printf("Computer: %d\n", k);
        } else {
            while ((k = readnum("You: ")) < 1 || k > hi)
                puts("Illegal.");
        }
        n -= k;
    }
    printf("Last item taken by %s.\n", cpu ? "you" : "the computer");
    printf("Final score: you %d, computer %d\n", !cpu, cpu);
    return 0;
}
