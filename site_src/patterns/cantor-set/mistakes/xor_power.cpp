#include <cmath>
#include <iostream>
#include <string>
using namespace std;

string cantor(int n) {
    if (n == 0) return "-";
    int width = 3 ^ (n - 1);
    string third = cantor(n - 1);
    return third + string(width, ' ') + third;
}

int main() {
    int n;
    while (cin >> n) cout << cantor(n) << '\n';
}
