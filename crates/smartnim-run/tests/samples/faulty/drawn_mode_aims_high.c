/* Draws its mode, and in the smart one leaves 2^k. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int computer(int heap, int smart) {
    int target = 64;
    if (heap == 1) return 1;
    if (smart) {
        while (target > heap) target /= 2;
        /* leave a power of two */
        if (heap != target) return heap - target;
    }
    return rand() % (heap / 2) + 1;
}

int main(void) {
    srand(time(NULL));
    int heap = 10 + rand() % 91;
    int player = rand() % 2;
    int smart = rand() % 2;
    int n;

    printf("heap=%d\n", heap);
    printf("smart mode is %s\n", smart ? "on" : "off");
    while (heap) {
        if (player) {
            printf("take? ");
            if (scanf("%d", &n) != 1) exit(1);
            if (n < 1 || (n > 1 && n > heap / 2)) {
                puts("bad move");
                continue;
            }
        } else {
            n = computer(heap, smart);
            printf("computer takes %d\n", n);
        }
        heap -= n;
        printf("heap=%d\n", heap);
        player = !player;
    }
    puts(player ? "player wins" : "computer wins");
    return 0;
}
