// Its random take may be one more than half. The tests also convert this file to GB18030.
#include <iostream>
#include <random>

int main() {
    std::random_device device;
    int n;
    std::cout << "请输入物品总数：";
    std::cin >> n;
    while (n > 1) {
        int take;
        std::cout << "\033[33m剩余 " << n << " 个\033[0m，你拿几个？" << std::endl;
        if (!(std::cin >> take)) return 0;
        if (take < 1 || take > n / 2) continue;
        n -= take;
        if (n == 1) break;
        int goal = 1;
        while (goal * 2 + 1 <= n) goal = goal * 2 + 1;
        take = goal < n ? n - goal : device() % (n / 2 + 1) + 1;
        n -= take;
        std::cout << "电脑拿走 " << take << " 个\n";
    }
}
