// expect: verdict=AC
#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> next_to;

int height(int v, int parent) {
    int best = 0;
    for (int u : next_to[v])
        if (u != parent) best = max(best, 1 + height(u, v));
    return best;
}

int main() {
    int n, u, v;
    cin >> n;
    next_to.resize(n + 1);
    while (cin >> u >> v) next_to[u].push_back(v), next_to[v].push_back(u);
    cout << height(1, 0) << "\n";
}
