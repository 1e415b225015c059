import java.util.Scanner;
public class GameOfNim
{
    private int pile = (int)(Math.random() * 91) + 10;
    private boolean genius = (int)(Math.random() * 2) == 1;
    private Scanner reader = new Scanner(System.in);

    private void humanTurn()
    {
        System.out.print("The pile has " + pile + " marbles. You take: ");
        int num = reader.nextInt();
        if (num < 1 || (num > pile / 2 && num != 1))
        {
            System.out.println("Sorry, you can't do that.");
            humanTurn();
        }
        pile -= num;
    }

    private void computerTurn()
    {
        int num = (int)(Math.random() * (pile / 2)) + 1;
        if (genius)
            for (int goal = 1; goal < pile; goal = 2 * goal + 1)
                if (pile - goal <= pile / 2)
                    num = pile - goal;
        System.out.println("The pile has " + pile + " marbles. Computer takes " + num + ".");
        pile -= num;
    }

    public void play()
    {
        boolean myGo = Math.random() >= .5;
        while (pile > 0)
        {
            if (myGo) humanTurn();
            else computerTurn();
            myGo = !myGo;
        }
        if (myGo) System.out.println("Congratulations, you beat the computer!");
        else System.out.println("The computer wins. Better luck next time!");
    }

    public static void main(String[] args)
    {
        new GameOfNim().play();
    }
}
