#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> grid;

void box(int side, int row, int column) {
    if (side == 1) {
        grid[row][column] = 'X';
        return;
    }
    int m = side / 3;
    box(m, row, column);
    box(m, row, column + 2 * m);
    box(m, row + m, column + m);
    box(m, row + 2 * m, column);
    box(m, row + 2 * m, column + 2 * m);
}

int main() {
    int n;
    while (cin >> n && n != -1) {
        int side = 1;
        for (int i = 1; i < n; i++) side *= 3;
        grid.assign(side, string(side, ' '));
        box(side, 0, 0);
        for (int row = 0; row < side; row++)
            cout << grid[row] << '\n';
        cout << "-\n";
    }
}
