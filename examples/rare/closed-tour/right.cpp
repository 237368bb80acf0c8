// expect: verdict=AC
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
    int start = 1;
    while (g[start].empty()) start++;
    vector<bool> seen(n + 1);
    vector<int> order{start};
    seen[start] = true;
    for (size_t i = 0; i < order.size(); i++)
        for (int v : g[order[i]])
            if (!seen[v]) seen[v] = true, order.push_back(v);
    for (int v = 1; v <= n; v++) possible &= seen[v] || g[v].empty();
    puts(possible ? "YES" : "NO");
}
