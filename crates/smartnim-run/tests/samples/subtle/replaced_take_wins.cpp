// Correct. It takes 1 for a player who cheats, and that may win the player the game.
#include <iostream>
#include <cmath>
using namespace std;

int main() {
    int total, first;
    cout << "请输入弹珠总数(10-100)：";
    cin >> total;
    cout << "输入1先手，输入2后手：";
    cin >> first;
    for (int r = first; total > 0; r++) {
        int k;
        if (total == 1) {
            k = 1;
            cout << (r % 2 ? "你被迫拿走最后一颗。电脑获胜！" : "电脑被迫拿走最后一颗。你获胜！") << endl;
        } else if (r % 2) {
            cout << "弹珠" << total << "颗，你拿：";
            if (!(cin >> k)) return 0;
            if (k < 1 || k > total / 2) {
                cout << "输入无效，默认拿1颗\n";
                k = 1;
            }
        } else {
            k = total - ((1 << (int)log2(total)) - 1);
            if (k > total / 2) k = total / 2;
            cout << "弹珠" << total << "颗，电脑拿了" << k << "颗\n";
        }
        total -= k;
    }
    return 0;
}
