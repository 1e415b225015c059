// Intro to Programming, Lab 8
// The game stops when one token is left since there is no choice anymore
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int tokens, level, player, pick;
    srand(time(NULL));

    printf("Player 1 is you. Player 2 is the computer.\n");
    printf("Don't be the one who has to take the last token!\n\n");
    printf("Which player moves first (1 or 2)? ");
    scanf("%d", &player);
    printf("Enter the number of tokens: ");
    scanf("%d", &tokens);
    printf("Enter computer skill (1 - novice, 2 - master): ");
    scanf("%d", &level);

    while (tokens > 1)
    {
        if (player == 1)
        {
            printf("Player 1, there are %d tokens. Your pick: ", tokens);
            scanf("%d", &pick);
            while (pick < 1 || pick > tokens / 2)
            {
                printf("Pick is against the rules. Your pick: ");
                scanf("%d", &pick);
            }
        }
        else
        {
            int pw = 2;
            while (pw * 2 <= tokens) pw *= 2;
            pick = tokens - pw + 1;
            if (level == 1 || pick > tokens / 2)
                pick = rand() % (tokens / 2) + 1;
            printf("Player 2 picks %d from %d tokens.\n", pick, tokens);
        }
        tokens -= pick;
        player = (player == 1) ? 2 : 1;
    }
    printf("One token left. Player %d is the winner!\n", player);
    return 0;
}
