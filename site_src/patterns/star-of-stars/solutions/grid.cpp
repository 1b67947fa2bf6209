#include <iostream>
#include <string>
#include <vector>
using namespace std;

const string MASK[] = {
    "..#..",
    "..#..",
    "#####",
    ".###.",
    ".#.#.",
};
vector<string> grid;

void star(int side, int row, int column) {
    if (side == 1) {
        grid[row][column] = '*';
        return;
    }
    int m = side / 5;
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++)
            if (MASK[i][j] == '#')
                star(m, row + i * m, column + j * m);
}

int main() {
    int n, side = 1;
    cin >> n;
    for (int i = 0; i < n; i++) side *= 5;
    grid.assign(side, string(side, ' '));
    star(side, 0, 0);
    for (string &line : grid) cout << line << '\n';
}
