import java.util.Scanner;

/** Its file is not named after it, 1 is not among its targets, and it lets the player take 0. */
public class NimGame {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("请输入初始物品数：");
        int n = in.nextInt();
        while (n > 1) {
            System.out.println("现在有" + n + "个物品，请输入你要拿的个数：");
            int take = in.nextInt();
            if (take > n / 2) continue;
            n -= take;
            if (n == 1) break;
            int[] targets = {63, 31, 15, 7, 3};
            int index = 0;
            while (n != 3 && targets[index] > n) index++;
            take = n == 3 || targets[index] == n ? 1 : n - targets[index];
            n -= take;
            System.out.println("电脑拿了" + take + "个");
        }
    }
}
