// expect: verdict=TLE
// Each query climbs the tree one edge at a time.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<vector<int>> g(n + 1);
    for (int i = 1, u, v; i < n; i++) {
        cin >> u >> v;
        g[u].push_back(v);
        g[v].push_back(u);
    }
    vector<int> order{1}, parent(n + 1, 1), depth(n + 1);
    for (int i = 0; i < n; i++) {
        int u = order[i];
        for (int v : g[u])
            if (v != parent[u]) parent[v] = u, depth[v] = depth[u] + 1, order.push_back(v);
    }
    for (int a, b; q-- && cin >> a >> b;) {
        int total = depth[a] + depth[b];
        while (a != b) {
            if (depth[a] < depth[b]) swap(a, b);
            a = parent[a];
        }
        cout << total - 2 * depth[a] << "\n";
    }
}
