#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> grid;

void square(int n, int row, int column) {
    int last = 4 * n - 4;
    for (int i = 0; i <= last; i++) {
        grid[row][column + i] = '*';
        grid[row + last][column + i] = '*';
        grid[row + i][column] = '*';
        grid[row + i][column + last] = '*';
    }
    if (n > 1) square(n - 1, row + 2, column + 2);
}

int main() {
    int n;
    cin >> n;
    int side = 4 * n - 3;
    grid.assign(side, string(side, ' '));
    square(n, 0, 0);
    for (string &line : grid) cout << line << '\n';
}
