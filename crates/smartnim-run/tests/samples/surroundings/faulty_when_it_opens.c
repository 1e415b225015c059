/* Seeds itself from the clock, and lets the player take 0 only in the games that it opens. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

int main(void) {
    srand(time(NULL));
    int n = 10 + rand() % 91, least = rand() % 2, take, goal;
    for (int human = least; n > 1; human = !human, n -= take) {
        if (human) {
            do {
                printf("%d left, take: ", n);
                if (scanf("%d", &take) != 1) return 0;
            } while (take < least || take > n / 2);
        } else {
            sleep(1);
            for (goal = 1; goal * 2 + 1 < n; goal = goal * 2 + 1);
            take = n - goal <= n / 2 ? n - goal : 1;
            printf("Computer takes %d\n", take);
        }
    }
}
