#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

struct Seat {
    int like, blank, y, x;
    bool operator<(const Seat &o) const {
        if (like != o.like) return like < o.like;
        if (blank != o.blank) return blank < o.blank;
        if (y != o.y) return y > o.y;
        return x > o.x;
    }
};

const int dy[4] = {0, 0, 1, -1};
const int dx[4] = {1, -1, 0, 0};
int N;
int board[22][22];
bool likes[401][401];
//@ void show(int t) { cerr << "@ " << t; for (int y = 1; y <= N; y++) for (int x = 1; x <= N; x++) cerr << ' ' << board[y][x]; cerr << '\n'; }

Seat look(int num, int y, int x) {
    Seat s = {0, 0, y, x};
    for (int d = 0; d < 4; d++) {
        int other = board[y + dy[d]][x + dx[d]];
        if (other == 0) s.blank++;
        else if (other > 0 && likes[num][other]) s.like++;
    }
    return s;
}

int main() {
    cin >> N;
    memset(board, -1, sizeof(board));
    for (int y = 1; y <= N; y++)
        for (int x = 1; x <= N; x++) board[y][x] = 0;
    //@ show(0);

    for (int t = 1; t <= N * N; t++) {
        int num;
        cin >> num;
        for (int i = 0; i < 4; i++) {
            int f;
            cin >> f;
            likes[num][f] = true;
        }
        priority_queue<Seat> pq;
        for (int y = 1; y <= N; y++)
            for (int x = 1; x <= N; x++)
                if (board[y][x] == 0) pq.push(look(num, y, x));
        board[pq.top().y][pq.top().x] = num;
        //@ show(t);
    }

    int point[5] = {0, 1, 10, 100, 1000};
    int sum = 0;
    for (int y = 1; y <= N; y++)
        for (int x = 1; x <= N; x++) sum += point[look(board[y][x], y, x).like];
    //@ cerr << "@ " << N * N + 1 << ' ' << sum << '\n';
    cout << sum << '\n';
    return 0;
}
