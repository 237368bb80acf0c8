// expect: verdict=AC
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    string s;
    cin >> n >> k >> s;
    // After each step, id[i] names the substring of length len that starts at i.
    vector<int> id(s.begin(), s.end());
    for (int len = 1; len < k;) {
        int step = min(len, k - len);
        len += step;
        vector<pair<long long, int>> keys;
        for (int i = 0; i + len <= n; i++) keys.push_back({id[i] * 1000000LL + id[i + step], i});
        sort(keys.begin(), keys.end());
        id.assign(keys.size(), 0);
        for (size_t i = 1; i < keys.size(); i++)
            id[keys[i].second] = id[keys[i - 1].second] + (keys[i].first != keys[i - 1].first);
    }
    cout << set<int>(id.begin(), id.end()).size() << "\n";
}
