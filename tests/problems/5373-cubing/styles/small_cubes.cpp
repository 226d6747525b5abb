#include <iostream>
#include <string>
#include <algorithm>
using namespace std;

struct Piece {
    char up = 'w', down = 'y', front = 'r', back = 'o', left = 'g', right = 'b';
};

void roll(char &a, char &b, char &c, char &d) {
    swap(a, b);
    swap(a, c);
    swap(a, d);
}

class Cube {
public:
    Piece p[3][3][3];

    void turn(char face, bool plus) {
        bool first = face == 'U' || face == 'B' || face == 'L';
        int k = first ? 0 : 2;
        int times = first == plus ? 1 : 3;
        while (times--) {
            Cube old = *this;
            for (int i = 0; i < 3; i++) {
                for (int j = 0; j < 3; j++) {
                    if (face == 'U' || face == 'D') {
                        Piece &q = p[k][j][2 - i] = old.p[k][i][j];
                        roll(q.back, q.right, q.front, q.left);
                    } else if (face == 'B' || face == 'F') {
                        Piece &q = p[2 - j][k][i] = old.p[i][k][j];
                        roll(q.up, q.left, q.down, q.right);
                    } else {
                        Piece &q = p[j][2 - i][k] = old.p[i][j][k];
                        roll(q.up, q.front, q.down, q.back);
                    }
                }
            }
        }
    }
};
//@ void show(int k, Cube &c) { cerr << "@ " << k << ' '; for (int i = 0; i < 3; i++) for (int j = 0; j < 3; j++) cerr << c.p[0][i][j].up << c.p[2][i][j].down << c.p[i][0][j].back << c.p[i][2][j].front << c.p[i][j][0].left << c.p[i][j][2].right; cerr << endl; }

int main() {
    int tests;
    cin >> tests;
    //@ int step = 0;
    for (int t = 0; t < tests; t++) {
        Cube cube;
        int n;
        cin >> n;
        //@ if (t == 0) show(0, cube);
        for (int i = 0; i < n; i++) {
            string s;
            cin >> s;
            cube.turn(s[0], s[1] == '+');
            //@ show(++step, cube);
        }
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) cout << cube.p[0][i][j].up;
            cout << "\n";
        }
    }
}
