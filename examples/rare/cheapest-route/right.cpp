// expect: verdict=AC
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> g(n + 1);
    for (int u, v, w; m-- && cin >> u >> v >> w;) g[u].push_back({v, w});
    const long long INF = 1e18;
    vector<long long> dist(n + 1, INF);
    dist[1] = 0;
    set<pair<long long, int>> open{{0, 1}};
    while (!open.empty()) {
        int u = open.begin()->second;
        open.erase(open.begin());
        for (auto [v, w] : g[u]) {
            if (dist[u] + w >= dist[v]) continue;
            open.erase({dist[v], v});
            dist[v] = dist[u] + w;
            open.insert({dist[v], v});
        }
    }
    cout << (dist[n] == INF ? -1 : dist[n]) << "\n";
}
