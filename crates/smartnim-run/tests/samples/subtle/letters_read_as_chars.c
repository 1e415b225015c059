/* nim.c - Programming 1, week 7 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void draw(int n)
{
    int i;
    for (i = 1; i <= n; i++) {
        putchar('|');
        if (i % 5 == 0) putchar(' ');
    }
    printf("  %d match%s\n", n, n == 1 ? "" : "es");
}

int main(void)
{
    int n, take, limit, human, goal;
    char level, first;
    srand((unsigned)time(NULL));
    n = rand() % 91 + 10;
    printf("Who plays first, (h)uman or (c)omputer? ");
    scanf(" %c", &first);
    printf("Is the computer (d)umb or (s)mart? ");
    scanf(" %c", &level);
    human = (first == 'h' || first == 'H');
    while (n > 0) {
        draw(n);
        limit = n < 2 ? 1 : n / 2;
        if (human) {
            do {
                printf("Your move (1..%d): ", limit);
                if (scanf("%d", &take) != 1) return 1;
            } while (take < 1 || take > limit);
        } else {
            for (goal = 63; goal > n; goal /= 2)
                ;
            if ((level == 's' || level == 'S') && goal != n) take = n - goal;
            else take = rand() % limit + 1;
            printf("My move: %d\n", take);
        }
        n -= take;
        human = !human;
    }
    puts(human ? "Oh no, I took the last match. I lose." : "You took the last match, so the game is mine.");
    return 0;
}
