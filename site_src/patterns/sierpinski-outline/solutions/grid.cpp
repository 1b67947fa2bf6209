#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> grid;

// (row, column) is the top left of its box.
void outline(int n, int row, int column) {
    if (n == 1) {
        grid[row].replace(column + 1, 2, "/\\");
        grid[row + 1].replace(column, 4, "/__\\");
        return;
    }
    int half = 1 << (n - 1);
    outline(n - 1, row, column + half);
    outline(n - 1, row + half, column);
    outline(n - 1, row + half, column + 2 * half);
}

int main() {
    int n;
    while (cin >> n && n != 0) {
        int height = 1 << n;  // 2 to the power n
        grid.assign(height, string(2 * height, ' '));
        outline(n, 0, 0);
        for (int row = 0; row < height; row++) {
            int end = grid[row].rfind('\\') + 1;
            cout << grid[row].substr(0, end) << '\n';
        }
        cout << '\n';
    }
}
