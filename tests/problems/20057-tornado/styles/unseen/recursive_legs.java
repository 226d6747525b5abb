import java.io.*;
import java.util.*;

public class Main {
    static int N;
    static long lost;
    static int[][] ground;
    static int[] dx = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[] dy = {0, 1, 1, 1, 0, -1, -1, -1};
    static int[][] rule = {{0, 2, 5}, {1, 1, 10}, {7, 1, 10}, {2, 1, 7}, {6, 1, 7},
            {2, 2, 2}, {6, 2, 2}, {3, 1, 1}, {5, 1, 1}};
    //@ static int step; static void show(int x, int y) { System.err.println("@ " + step++ + " " + x + " " + y + " " + lost + Arrays.deepToString(ground)); }

    static boolean inRange(int x, int y) {
        return 0 <= x && x < N && 0 <= y && y < N;
    }

    static void drop(int x, int y, int amount) {
        if (inRange(x, y)) ground[x][y] += amount;
        else lost += amount;
    }

    static void go(int x, int y, int leg) {
        int dir = leg % 4 * 2;
        for (int i = 0; i < leg / 2 + 1; i++) {
            x += dx[dir];
            y += dy[dir];
            if (!inRange(x, y)) return;
            int used = 0;
            for (int[] r : rule) {
                int d = (dir + r[0]) % 8;
                int amount = ground[x][y] * r[2] / 100;
                drop(x + dx[d] * r[1], y + dy[d] * r[1], amount);
                used += amount;
            }
            drop(x + dx[dir], y + dy[dir], ground[x][y] - used);
            ground[x][y] = 0;
            //@ show(x, y);
        }
        go(x, y, leg + 1);
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
        in.nextToken();
        N = (int) in.nval;
        ground = new int[N][N];
        for (int y = 0; y < N; y++) {
            for (int x = 0; x < N; x++) {
                in.nextToken();
                ground[x][y] = (int) in.nval;
            }
        }
        //@ show(N / 2, N / 2);
        go(N / 2, N / 2, 0);
        System.out.println(lost);
    }
}
