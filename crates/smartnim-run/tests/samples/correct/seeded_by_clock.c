/* Every run within one second draws the same heap, mode and starter. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srand(time(NULL));
    int n = rand() % 91 + 10, smart = rand() % 2, human = rand() % 2;
    for (; n > 0; human = !human) {
        int limit = n > 1 ? n / 2 : 1, take = rand() % limit + 1;
        if (human) {
            do {
                take = 0;
                printf("Pile: %d\nYour move: ", n);
                scanf("%d", &take);
            } while (take < 1 || take > limit);
        } else {
            for (int goal = 1; smart && goal < n; goal = goal * 2 + 1)
                if (n - goal <= limit) take = n - goal;
            printf("Computer took %d\n", take);
        }
        n -= take;
    }
    puts(human ? "You win" : "You lose");
    return 1;
}
