#include <iostream>
#include <string>
using namespace std;

string cantor(int n) {
    if (n == 0) return "-";
    string third = cantor(n - 1);
    string gap(third.size(), ' ');
    return third + gap + third;
}

int main() {
    int n;
    while (cin >> n) cout << cantor(n) << '\n';
}
