// Three Variables Game, as students write it: cin and endl.
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::size_t n = 0;
    long long value[3] = {};
    std::cin >> n >> value[0] >> value[1] >> value[2];
    std::vector<std::string> steps(n + 1);
    for (std::size_t i = 0; i < n; i++) std::cin >> steps[i];
    std::string plan;
    for (std::size_t i = 0; i < n; i++) {
        const int x = steps[i][0] - 'A', y = steps[i][1] - 'A';
        const bool y_is_next = steps[i + 1].find(steps[i][1]) != std::string::npos;
        const int gainer = value[y] < value[x] || (value[y] == value[x] && y_is_next) ? y : x;
        if (value[x + y - gainer]-- == 0) {
            std::cout << "No" << std::endl;
            return 0;
        }
        value[gainer]++;
        plan += static_cast<char>('A' + gainer);
    }
    std::cout << "Yes" << std::endl;
    for (const char gainer : plan) std::cout << gainer << std::endl;
}
