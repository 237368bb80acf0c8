// The generator of a usual stress loop for Shell Game.
#include <cstdio>
#include <cstdlib>
#include <random>

int main(int argc, char **argv) {
    std::mt19937 random(argc > 1 ? static_cast<unsigned>(std::atoi(argv[1])) : 0U);
    const unsigned long rounds = 1 + random() % 10;
    std::printf("%lu\n", rounds);
    for (unsigned long round = 0; round < rounds; round++) {
        const unsigned long a = random() % 3, b = (a + 1 + random() % 2) % 3;
        std::printf("%lu %lu %lu\n", a + 1, b + 1, random() % 3 + 1);
    }
}
