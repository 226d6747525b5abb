#include <iostream>
using namespace std;

int N, Answer;
int A[500][500];
int dx[] = {0, 0, 1, -1};
int dy[] = {1, -1, 0, 0};
int sx[4][9] = {{-1, 1, -1, 1, -1, 1, -2, 2, 0},
                {-1, 1, -1, 1, -1, 1, -2, 2, 0},
                {-1, -1, 0, 0, 1, 1, 0, 0, 2},
                {1, 1, 0, 0, -1, -1, 0, 0, -2}};
int sy[4][9] = {{-1, -1, 0, 0, 1, 1, 0, 0, 2},
                {1, 1, 0, 0, -1, -1, 0, 0, -2},
                {-1, 1, -1, 1, -1, 1, -2, 2, 0},
                {-1, 1, -1, 1, -1, 1, -2, 2, 0}};
int Percent[9] = {1, 1, 7, 7, 10, 10, 2, 2, 5};
//@ void show(int x, int y) { static int k; cerr << "@ " << k++ << ' ' << x << ' ' << y << ' ' << Answer; for (int i = 1; i <= N; i++) for (int j = 1; j <= N; j++) cerr << ' ' << A[i][j]; cerr << endl; }

int Change_Dir(int d) {
    if (d == 0) return 3;
    if (d == 1) return 2;
    if (d == 2) return 0;
    return 1;
}

void Put(int x, int y, int v) {
    if (x < 1 || y < 1 || x > N || y > N) Answer += v;
    else A[x][y] += v;
}

void Spread(int x, int y, int d) {
    int Sand = A[x][y];
    for (int i = 0; i < 9; i++) {
        int Plus = Sand * Percent[i] / 100;
        Put(x + sx[d][i], y + sy[d][i], Plus);
        A[x][y] -= Plus;
    }
    Put(x + dx[d], y + dy[d], A[x][y]);
    A[x][y] = 0;
}

int main() {
    ios_base::sync_with_stdio(0);
    cin >> N;
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++) cin >> A[i][j];
    int x = (N + 1) / 2, y = (N + 1) / 2, Dir = 1;
    //@ show(x, y);
    for (int Len = 1;; Len++) {
        for (int t = 0; t < 2; t++) {
            for (int k = 0; k < Len; k++) {
                x += dx[Dir];
                y += dy[Dir];
                Spread(x, y, Dir);
                //@ show(x, y);
                if (x == 1 && y == 1) {
                    cout << Answer << endl;
                    return 0;
                }
            }
            Dir = Change_Dir(Dir);
        }
    }
}
