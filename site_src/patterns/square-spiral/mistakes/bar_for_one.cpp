#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> grid;

void spiral(int n, int top, int left) {
    int bottom = top + 4 * n - 2;
    int right = left + 4 * n - 4;
    for (int row = top; row <= bottom; row++)
        grid[row][left] = '*';
    if (n == 1) return;  // the bar in the middle
    for (int col = left; col <= right; col++)
        grid[top][col] = grid[bottom][col] = '*';
    for (int row = top + 2; row < bottom; row++)
        grid[row][right] = '*';
    grid[top + 2][right - 1] = '*';  // the bridge
    spiral(n - 1, top + 2, left + 2);
}

int main() {
    int n;
    cin >> n;
    grid.assign(4 * n - 1, string(4 * n - 3, ' '));
    spiral(n, 0, 0);
    grid[1] = "*";  // the only short row
    int height = 4 * n - 1;
    for (int row = 0; row < height; row++)
        cout << grid[row] << '\n';
}
