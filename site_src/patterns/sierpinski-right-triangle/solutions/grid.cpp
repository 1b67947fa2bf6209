#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> grid;

void triangle(int n, int row, int column) {
    if (n == 0) {
        grid[row][column] = '*';
        return;
    }
    int half = 1 << (n - 1);
    triangle(n - 1, row, column);
    triangle(n - 1, row, column + half);
    triangle(n - 1, row + half, column);
}

int main() {
    int n;
    cin >> n;
    int side = 1 << n;  // 2 to the power n
    grid.assign(side, string(side, ' '));
    triangle(n, 0, 0);
    // Each row is one shorter than the row above.
    for (int row = 0; row < side; row++)
        cout << grid[row].substr(0, side - row) << '\n';
}
