package lab;

import java.util.Random;
import java.util.Scanner;

/** Draws its heap, mode and starter, and opens a new Scanner for every move. */
public class Referee {
    public static void main(String[] args) {
        Random random = new Random();
        Pile pile = new Pile();
        pile.size = 10 + random.nextInt(91);
        boolean smart = random.nextBoolean();
        boolean human = random.nextBoolean();
        for (; pile.size > 0; human = !human) {
            System.out.println("Marbles: " + pile.size);
            int take = smart ? pile.bestTake() : 1 + random.nextInt(pile.limit());
            if (human) {
                do {
                    System.out.println("Enter a number between 1 and " + pile.limit());
                    take = new Scanner(System.in).nextInt();
                } while (take < 1 || take > pile.limit());
            } else {
                System.out.println("CPU grabbed " + take);
            }
            pile.size -= take;
        }
        System.out.println(human ? "You won" : "You lost");
    }
}
