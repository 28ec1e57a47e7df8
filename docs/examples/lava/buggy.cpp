// A solution to lava with a bug for gridbench to find: its lava never flows up.
#include <iostream>
#include <string>
#include <vector>

int main() {
    int size = 0;
    int force = 0;
    std::cin >> size >> force;
    std::vector<std::string> map(size);
    for (std::string &row : map) {
        std::cin >> row;
    }

    std::vector<std::pair<int, int>> pending = {{0, 0}};
    while (!pending.empty()) {
        int row = pending.back().first;
        int col = pending.back().second;
        pending.pop_back();
        bool inside = row >= 0 && row < size && col >= 0 && col < size;
        if (inside && map[row][col] != '*' && map[row][col] - '0' <= force) {
            map[row][col] = '*';
            pending.insert(pending.end(), {{row + 1, col}, {row, col + 1}, {row, col - 1}});
        }
    }

    for (const std::string &row : map) {
        std::cout << row << '\n';
    }
}
