import java.util.Scanner;

public class ThinksTwice {
    static int think(int n) {
        if (n == 1) return 1;
        int k = 1;
        while (k * 2 <= n) k = k * 2;
        if (n == k * 2 - 1) {
            return (int) (Math.random() * (n / 2)) + 1;
        }
        return n - k + 1;
    }

    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        System.out.println("*********聪明的尼姆游戏*********");
        System.out.print("设置初始物品数量(大于1)：");
        int n = reader.nextInt();
        System.out.print("玩家先手请按1，电脑先手请按2：");
        int step = reader.nextInt();
        for (; n > 0; step++) {
            if (step % 2 == 1) {
                int m;
                while (true) {
                    System.out.print("目前有" + n + "个，你拿走：");
                    m = reader.nextInt();
                    if (m >= 1 && m <= Math.max(1, n / 2)) break;
                    System.out.println("只能拿1到" + Math.max(1, n / 2) + "个");
                }
                n -= m;
                System.out.println("你拿完后还剩" + n + "个");
            } else {
                System.out.println("电脑思考中……它拿走了" + think(n) + "个");
                n -= think(n);
                System.out.println("电脑拿完后还剩" + n + "个");
            }
        }
        if (step % 2 == 1)
            System.out.println("恭喜，你战胜了电脑！");
        else
            System.out.println("很遗憾，你被电脑打败了。");
    }
}
