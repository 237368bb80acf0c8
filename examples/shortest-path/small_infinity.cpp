// expect: verdict=WA size=8 cause=none
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, u, v, w;
    cin >> n >> m;
    vector<vector<pair<int, int>>> edges(n + 1);
    while (cin >> u >> v >> w) edges[u].push_back({v, w}), edges[v].push_back({u, w});
    vector<long long> distance(n + 1, 0x3f3f3f3f);
    set<pair<long long, int>> queue = {{distance[1] = 0, 1}};
    while (!queue.empty()) {
        long long d = queue.begin()->first;
        u = queue.begin()->second;
        queue.erase(queue.begin());
        for (auto edge : edges[u]) {
            tie(v, w) = edge;
            if (d + w < distance[v]) queue.insert({distance[v] = d + w, v});
        }
    }
    cout << distance[n] << "\n";
}
