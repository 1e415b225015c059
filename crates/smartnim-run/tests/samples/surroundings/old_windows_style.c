/* No prototypes, no return type, and the headers of Windows. */
#include <stdio.h>
#include <windows.h>
#include <conio.h>

main() {
    int n, take, goal;
    srand(time(0));
    n = 10 + rand() % 91;
    while (n > 1) {
        system("cls");
        printf("%d left, take: ", n);
        if (scanf("%d", &take) != 1) exit(0);
        if (take < 1 || take > n / 2) continue;
        n -= take;
        if (n == 1) break;
        Sleep(1000);
        for (goal = 1; goal * 2 + 1 < n; goal = goal * 2 + 1);
        take = n - goal <= n / 2 ? n - goal : 1;
        n -= take;
        printf("Computer takes %d\n", take);
    }
    puts("Game over");
    getch();
}
