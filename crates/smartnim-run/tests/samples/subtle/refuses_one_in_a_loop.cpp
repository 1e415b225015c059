#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

bool check(int take, int rest) {
    if (rest <= 3) return take == 1;
    return take > 1 && take <= rest / 2;
}

int main() {
    srand((unsigned)time(NULL));
    int rest, first, take;
    cout << "请设定物品的数量：" << endl;
    cin >> rest;
    cout << "1、玩家先手  2、电脑先手" << endl;
    cin >> first;
    for (int i = first; rest > 0; i++) {
        if (i % 2 == 1) {
            cout << "当前有" << rest << "件物品，请拿取（至少一件，至多一半）：" << endl;
            cin >> take;
            while (!check(take, rest)) {
                cout << "拿取数量不符合要求，请重新输入：" << endl;
                cin >> take;
            }
            rest -= take;
            if (rest == 0) cout << "挑战失败！" << endl;
        } else {
            take = rest < 2 ? 1 : rand() % (rest / 2) + 1;
            for (int g = 1; g < rest; g = g * 2 + 1)
                if (rest - g <= rest / 2) take = rest - g;
            rest -= take;
            cout << "电脑拿取了" << take << "件物品" << endl;
            if (rest == 0) cout << "挑战成功！" << endl;
        }
    }
    return 0;
}
