import java.util.*;

// Nim tournament (extra credit: match play + commentary)
public class Tournament {
    static final Scanner IN = new Scanner(System.in);
    static final Random R = new Random();
    static final String[] CHAT = {"Hmm.", "Beep boop.", "Don't take the last one or you lose!", "I bet I win this.", "Is that all you've got?"};

    static boolean game(boolean smart, boolean myTurn) {
        int pile = R.nextInt(91) + 10;
        System.out.println("A fresh pile of " + pile + " chips.");
        for (; pile > 1; myTurn = !myTurn) {
            int take;
            if (myTurn) {
                System.out.print("Chips: " + pile + ". Take how many? ");
                take = IN.nextInt();
                while (take < 1 || take > pile / 2) {
                    System.out.print("House rules say 1-" + pile / 2 + ". Take how many? ");
                    take = IN.nextInt();
                }
            } else {
                int keep = 63;
                while (keep > pile) keep /= 2;
                take = smart && keep < pile ? pile - keep : R.nextInt(pile / 2) + 1;
                System.out.println("Dealer: \"" + CHAT[R.nextInt(CHAT.length)] + "\" *removes " + take + "*");
            }
            pile -= take;
        }
        System.out.println(myTurn ? "You are stuck with the last chip." : "The dealer is stuck with the last chip.");
        return !myTurn;
    }

    public static void main(String[] args) {
        System.out.print("First to how many wins? ");
        int goal = Math.max(1, IN.nextInt());
        System.out.print("Table: (L)ow stakes, dumb dealer or (H)igh stakes, smart dealer? ");
        boolean smart = IN.next().toUpperCase().startsWith("H");
        int me = 0, dealer = 0;
        while (me < goal && dealer < goal) {
            boolean first = (me + dealer) % 2 == 0;
            System.out.println("=== Game " + (me + dealer + 1) + ", " + (first ? "you open" : "dealer opens") + " ===");
            if (game(smart, first)) me++;
            else dealer++;
            System.out.println("SCORE  you " + me + " : " + dealer + " dealer");
        }
        System.out.println(me > dealer ? "You broke the bank!" : "The house always wins.");
    }
}
