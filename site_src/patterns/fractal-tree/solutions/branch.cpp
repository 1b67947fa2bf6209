#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> grid(63, string(100, '_'));

// Draw n levels, with the foot at (row, column).
void branch(int n, int length, int row, int column) {
    int fork = row - length;
    for (int i = 0; i < length; i++) {
        grid[row - i][column] = '1';
        grid[fork - i][column - 1 - i] = '1';
        grid[fork - i][column + 1 + i] = '1';
    }
    if (n == 1) return;
    int top = fork - length, half = length / 2;
    branch(n - 1, half, top, column - length);
    branch(n - 1, half, top, column + length);
}

int main() {
    int n;
    cin >> n;
    branch(n, 16, 62, 49);
    for (string &line : grid) cout << line << '\n';
}
