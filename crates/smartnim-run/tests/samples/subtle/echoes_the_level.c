#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int level, heap, take, goal;
    srand(time(NULL));
    printf("Level, 1 for clever and 2 for easy: ");
    scanf("%d", &level);
    heap = 10 + rand() % 91;
    printf("Level %d it is.\n", level);
    while (1) {
        do {
            printf("%d stones lie here. You take: ", heap);
            if (scanf("%d", &take) != 1) return 0;
        } while (take < 1 || (take > 1 && take > heap / 2));
        heap -= take;
        if (heap == 0) return puts("The computer wins.") < 0;
        if (heap == 1) return puts("You win.") < 0;
        for (goal = 1; goal * 2 + 1 < heap; goal = goal * 2 + 1) {}
        take = level == 1 && heap - goal <= heap / 2 ? heap - goal : 1 + rand() % (heap / 2);
        heap -= take;
        printf("The computer takes %d.\n", take);
    }
}
