// expect: verdict=AC
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, start[4] = {0, 1, 2, 3}, score[4] = {};
    cin >> n;
    while (n--) {
        int a, b, g;
        cin >> a >> b >> g;
        swap(start[a], start[b]);
        score[start[g]]++;
    }
    cout << *max_element(score, score + 4) << "\n";
}
