// expect: verdict=AC
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> g(n + 1);
    for (int u, v; m-- && cin >> u >> v;) g[u].push_back(v);
    vector<unsigned> ways(n + 1);
    ways[1] = 1;
    int reached = 0;
    for (int u = 1; u <= n; u++) {
        if (!ways[u]) continue;
        reached++;
        for (int v : g[u]) ways[v] = 1;
    }
    cout << reached << "\n";
}
