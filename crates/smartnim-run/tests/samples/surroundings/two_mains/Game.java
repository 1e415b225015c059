import java.util.Random;
import java.util.Scanner;
import java.util.concurrent.TimeUnit;

/** Sleeps, exits, closes its input, and keeps the heap in a static field that it never resets. */
public class Game {
    public static void main(String[] arguments) throws InterruptedException {
        Scanner in = new Scanner(System.in);
        Board.size += 10 + new Random().nextInt(91);
        while (true) {
            System.out.print(Board.size + " left, take: ");
            int take = in.nextInt();
            if (take < 1 || take > Board.size / 2) continue;
            Board.size -= take;
            if (Board.size == 1) finish(in, "You win");
            Thread.sleep(1000);
            TimeUnit.SECONDS.sleep(1);
            take = Math.min(Board.size + 1 - Integer.highestOneBit(Board.size), Board.size / 2);
            Board.size -= take;
            System.out.println("Computer takes " + take);
            if (Board.size == 1) finish(in, "You lose");
        }
    }

    static void finish(Scanner in, String result) {
        System.out.println(result);
        in.close();
        System.exit(0);
    }
}
