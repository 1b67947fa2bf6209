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

vector<string> star(int n) {
    if (n == 0) return {"*"};
    vector<string> small = star(n - 1), rows;
    string gap = " ";
    for (string line : MASK)
        for (string row : small) {
            string joined;
            for (char m : line)
                joined += m == '#' ? row : gap;
            rows.push_back(joined);
        }
    return rows;
}

int main() {
    int n;
    cin >> n;
    for (string row : star(n)) cout << row << '\n';
}
