#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    map<char, long long> value;
    cin >> n >> value['A'] >> value['B'] >> value['C'];
    string plan = "Yes\n", step;
    while (n-- && cin >> step) {
        char gains = step[0], gives = step[1];
        if (value[gains] > value[gives]) swap(gains, gives);
        if (value[gives] == 0) return puts("No"), 0;
        value[gains]++, value[gives]--;
        plan += {gains, '\n'};
    }
    cout << plan;
}
