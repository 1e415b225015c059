#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct {
    int shengyu;   // 剩余
    int lun;       // 0人 1机
    int congming;
} Game;

void hua(Game *g) {
    int i;
    printf("火柴：");
    for (i = 1; i <= g->shengyu; i++) printf(i % 5 ? "|" : "| ");
    printf(" (%d根)\n", g->shengyu);
}

int main() {
    Game g;
    char c;
    int jifen = 100, k;
    srand(time(NULL));
    printf("欢迎光临火柴小屋！初始积分100，赢一局加10分，输一局扣10分。\n");
    do {
        printf("火柴数量要自己设定吗？(y/n) ");
        scanf(" %c", &c);
        g.shengyu = 0;
        if (c == 'y' || c == 'Y') { printf("那请输入火柴总数："); scanf("%d", &g.shengyu); }
        if (g.shengyu < 1) g.shengyu = rand() % 91 + 10;
        printf("电脑要聪明一点吗？(y/n) ");
        scanf(" %c", &c);
        g.congming = (c == 'y' || c == 'Y');
        g.lun = rand() % 2;
        while (g.shengyu > 0) {
            int zd = g.shengyu > 1 ? g.shengyu / 2 : 1;
            hua(&g);
            if (g.lun == 0) {
                printf("客官要抽几根？");
                if (scanf("%d", &k) != 1) return 0;
                if (k < 1 || k > zd) { printf("客官使不得，只能抽1到%d根。\n", zd); continue; }
            } else {
                int p = 2;
                while (p * 2 <= g.shengyu) p *= 2;
                k = g.shengyu - p + 1;
                if (!g.congming || k < 1 || k > zd) k = rand() % zd + 1;
                printf("电脑抽走%d根。\n", k);
            }
            g.shengyu -= k;
            g.lun = 1 - g.lun;
        }
        jifen += g.lun == 0 ? 10 : -10;
        printf("火柴抽完了！本局结果：%s，当前积分%d\n", g.lun == 0 ? "胜 (+10)" : "负 (-10)", jifen);
        printf("继续下一局吗？(y/n) ");
        if (scanf(" %c", &c) != 1) break;
    } while (c == 'y' || c == 'Y');
    printf("客官慢走~\n");
    return 0;
}
