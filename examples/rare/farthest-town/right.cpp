// expect: verdict=AC
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> g(n + 1);
    for (int u, v, w; m-- && cin >> u >> v >> w;) {
        g[u].push_back({v, w});
        g[v].push_back({u, w});
    }
    vector<long long> dist(n + 1, 1e18);
    priority_queue<pair<long long, int>> heap;
    dist[1] = 0;
    heap.push({0, 1});
    while (!heap.empty()) {
        auto [d, u] = heap.top();
        heap.pop();
        if (-d != dist[u]) continue;
        for (auto [v, w] : g[u]) {
            if (dist[u] + w >= dist[v]) continue;
            dist[v] = dist[u] + w;
            heap.push({-dist[v], v});
        }
    }
    cout << *max_element(dist.begin() + 1, dist.end()) << "\n";
}
