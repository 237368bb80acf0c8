// expect: verdict=AC
#include <bits/stdc++.h>
using namespace std;

int n, value[3];
string steps[100000], plan;

bool search_from(int i) {
    if (i == n) return true;
    for (int k = 0; k < 2; k++) {
        int gains = steps[i][k] - 'A', gives = steps[i][1 - k] - 'A';
        if (value[gives] == 0) continue;
        value[gains]++, value[gives]--, plan += steps[i][k];
        if (search_from(i + 1)) return true;
        value[gains]--, value[gives]++, plan.pop_back();
    }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> value[0] >> value[1] >> value[2];
    for (int i = 0; i < n; i++) cin >> steps[i];
    if (!search_from(0)) return cout << "No\n", 0;
    cout << "Yes\n";
    for (char c : plan) cout << c << "\n";
}
