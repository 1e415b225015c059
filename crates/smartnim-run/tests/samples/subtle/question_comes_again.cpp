#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

int main() {
    srand(time(NULL));
    int a, b;
    const char *hand[] = {"", "石头", "剪刀", "布"};
    cout << "先猜拳，赢的人先拿！" << endl;
    do {
        cout << "请出拳（1石头 2剪刀 3布）：";
        if (!(cin >> a)) return 0;
        b = rand() % 3 + 1;
        cout << "电脑出了" << hand[b] << endl;
    } while (a == b || a < 1 || a > 3);
    bool me = a % 3 + 1 == b;
    cout << (me ? "你先拿" : "电脑先拿") << endl;
    int lv, n = rand() % 91 + 10;
    cout << "电脑等级（1青铜-随机拿 2王者-聪明）：";
    cin >> lv;
    while (n > 0) {
        printf("★ × %d\n", n);
        int h = n / 2 + (n == 1), k;
        if (me) {
            printf("你要摘几颗星星（不超过%d）：", h);
            if (!(cin >> k)) return 0;
            if (k < 1 || k > h) { puts("犯规啦，重来"); continue; }
        } else {
            k = rand() % h + 1;
            for (int i = 1; lv == 2 && i <= 6; i++) {
                int d = n + 1 - (1 << i);
                if (d >= 1 && d <= h) k = d;
            }
            printf("电脑摘下%d颗星星\n", k);
        }
        n -= k;
        me = !me;
    }
    puts(me ? "星星没了~ 电脑：甘拜下风，你赢了" : "星星没了~ 电脑：承让承让，你输了");
    return 0;
}
