// Correct. It asks for a name for the computer too, and calls the winner by name.
#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(nullptr));
    string names[2];
    cout << "请输入你的昵称：";
    getline(cin, names[0]);
    cout << "给电脑起个名字：";
    getline(cin, names[1]);
    int level;
    cout << "难度 (1)随便玩玩 (2)认真模式：";
    cin >> level;
    int left = rand() % 91 + 10, cur = rand() % 2;
    cout << "桌上放着 " << left << " 块积木，" << names[cur] << " 先来\n";
    while (left > 0) {
        int most = left / 2 > 0 ? left / 2 : 1, get = 0;
        if (cur == 0) {
            for (;;) {
                cout << "要拿几块？";
                if (!(cin >> get)) return 0;
                if (get >= 1 && get <= most) break;
                cout << "哎呀，不能拿 " << get << " 块\n";
            }
        } else {
            get = rand() % most + 1;
            for (int i = 1; i <= most && level == 2; i++)
                if (((left - i + 1) & (left - i)) == 0) get = i;
        }
        left -= get;
        cout << names[cur] << " 拿了 " << get << " 块，桌上还有 " << left << " 块\n";
        cur = 1 - cur;
    }
    cout << "恭喜 " << names[cur] << " 赢得本局！\n";
}
