#include <bits/stdc++.h>
using namespace std;

char answer[9], guess[9];
int stock[128];

int main() {
    for (int i = 0; i < 9; i++) cin >> answer[i];
    for (int i = 0; i < 9; i++) cin >> guess[i];
    for (int i = 0; i < 9; i++) stock[answer[i]]++;
    int green = 0, yellow = 0;
    for (int i = 0; i < 9; i++) {
        if (guess[i] == answer[i]) green++;
        else if (stock[guess[i]] > 0) yellow++;
        stock[guess[i]]--;
    }
    cout << green << endl << yellow << endl;
}
