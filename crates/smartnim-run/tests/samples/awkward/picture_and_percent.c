#include <stdio.h>
int main(void) {
    int n = 0, start, p, t, i;
    printf("n? "); if (scanf("%d", &n) != 1 || n < 1) return 1;
    printf("0/1? "); if (scanf("%d", &p) != 1) return 1;
    for (start = n, p = !!p; n; p = !p) {
        for (i = 0; i < n; i++) putchar('|');
        printf("  %d%%\n", 100 * n / start);
        if (p) {
            do { printf("? "); if (scanf("%d", &t) != 1) return 1; } while (t < 1 || (t > n / 2 && t > 1));
        } else {
            for (t = n / 2; t > 1 && ((n - t) & (n - t + 1)); t--) ;
            if (!t) t = 1;
            printf("cpu -%d\n", t);
        }
        n -= t;
    }
    puts(p ? "human wins" : "cpu wins");
    return 0;
}
