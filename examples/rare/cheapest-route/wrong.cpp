// expect: verdict=TLE
// Bellman-Ford with a queue can improve each town once for every other town.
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
    vector<bool> queued(n + 1);
    queue<int> open;
    for (open.push(1); !open.empty(); open.pop()) {
        int u = open.front();
        queued[u] = false;
        for (auto [v, w] : g[u]) {
            if (dist[u] + w >= dist[v]) continue;
            dist[v] = dist[u] + w;
            if (!queued[v]) queued[v] = true, open.push(v);
        }
    }
    cout << (dist[n] == INF ? -1 : dist[n]) << "\n";
}
