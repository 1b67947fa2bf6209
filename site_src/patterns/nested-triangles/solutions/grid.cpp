#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> grid;

// Draw level n with its apex at (apex, centre).
void draw(int n, int apex, int centre) {
    int height = (1 << n) - 1;
    int step = n % 2 == 1 ? 1 : -1;  // towards the base
    int base = apex + step * (height - 1);
    for (int i = 0; i < height; i++) {
        grid[apex + step * i][centre - i] = '*';
        grid[apex + step * i][centre + i] = '*';
        grid[base][centre - i] = '*';
        grid[base][centre + i] = '*';
    }
    if (n > 1) draw(n - 1, base - step, centre);
}

int main() {
    int n;
    cin >> n;
    int height = (1 << n) - 1;
    grid.assign(height, string(2 * height - 1, ' '));
    draw(n, n % 2 == 1 ? 0 : height - 1, height - 1);
    for (string &line : grid) {
        int end = line.rfind('*') + 1;
        cout << line.substr(0, end) << '\n';
    }
}
