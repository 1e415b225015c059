#include <iostream>
#include <vector>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

vector<string> taunts = {"Too easy.", "Is that all you've got?", "I could do this all day.", "Yawn."};
bool smart = false;
int startPile = 50;

void play() {
    int pile = startPile;
    bool you = true;
    while (pile > 1) {
        int n;
        if (you) {
            cout << "Pile has " << pile << ". Go on then, take some: ";
            if (!(cin >> n)) exit(0);
            if (n < 1 or n > pile / 2) { cout << "Can't even follow the rules? 1 to " << pile / 2 << ".\n"; continue; }
        } else {
            vector<int> good;
            for (int i = 1; i <= pile / 2; i++)
                if (((pile - i + 1) & (pile - i)) == 0) good.push_back(i);
            n = smart and not good.empty() ? good[0] : rand() % (pile / 2) + 1;
            cout << "Pile has " << pile << ". I take " << n << ". " << taunts[rand() % taunts.size()] << "\n";
        }
        pile -= n;
        you = not you;
    }
    if (you) cout << "Pile has 1, and guess whose turn it is. Get wrecked, I win.\n";
    else cout << "Pile has 1 and it's... my turn. Fine. FINE. You win.\n";
}

int main() {
    srand(time(0));
    char c;
    while (true) {
        cout << "\nMAIN MENU\n p) play\n m) switch mode (now: " << (smart ? "smart" : "dumb")
             << ")\n s) set pile size (now: " << startPile << ")\n q) quit\nchoice: ";
        if (!(cin >> c) or c == 'q') break;
        if (c == 'p') play();
        else if (c == 'm') smart = not smart;
        else if (c == 's') { cout << "new pile size: "; cin >> startPile; if (startPile < 2) startPile = 2; }
        else cout << "That's not on the menu, genius.\n";
    }
    cout << "Running away? Typical.\n";
}
