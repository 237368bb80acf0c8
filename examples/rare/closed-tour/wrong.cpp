// expect: verdict=WA
// Only the degrees are checked, not that the roads hang together.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> g(n + 1);
    for (int u, v; m-- && cin >> u >> v;) {
        g[u].push_back(v);
        g[v].push_back(u);
    }
    bool possible = true;
    for (auto &roads : g) possible &= roads.size() % 2 == 0;
    puts(possible ? "YES" : "NO");
}
