#include <stdio.h>
#include <stdlib.h>

int cpu(int n) {
    int goals[] = {63, 31, 15, 7, 3, 1}, i;
    for (i = 0; i < 6; i++)
        if (n > goals[i] && n - goals[i] <= n / 2) return n - goals[i];
    return 1 + rand() % (n / 2);
}

int main(void) {
    int n, k, turn = 0, winner = 0;
    printf("How many tokens to start with? ");
    scanf("%d", &n);
    while (n > 1) {
        if (turn == 0) {
            do {
                printf("%d tokens. Remove how many? ", n);
                if (scanf("%d", &k) != 1) exit(0);
            } while (k < 1 || k > n / 2);
        } else {
            k = cpu(n);
            printf("I remove %d of the %d tokens.\n", k, n);
        }
        n -= k;
        winner = turn;
        turn = !turn;
    }
    printf("One token remains.\n");
    if (winner = 1) printf("I win!\n");
    else printf("You win!\n");
    return 0;
}
