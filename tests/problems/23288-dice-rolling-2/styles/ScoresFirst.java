import java.awt.Point;
import java.io.*;
import java.util.*;

public class Main {
    static int N, M, K;
    static int[][] map, score;
    static int[][] dice = {{0, 2, 0}, {4, 1, 3}, {0, 5, 0}, {0, 6, 0}};
    static int[] dx = {-1, 0, 1, 0};
    static int[] dy = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        K = Integer.parseInt(st.nextToken());
        map = new int[N + 1][M + 1];
        score = new int[N + 1][M + 1];
        for (int i = 1; i <= N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 1; j <= M; j++) map[i][j] = Integer.parseInt(st.nextToken());
        }
        for (int i = 1; i <= N; i++)
            for (int j = 1; j <= M; j++)
                if (score[i][j] == 0) fill(i, j);

        Point cur = new Point(1, 1);
        int dir = 1, total = 0;
        //@ int step = 0; System.err.println("@ 0 " + List.of(cur.x, cur.y, dir, total) + Arrays.deepToString(dice) + Arrays.deepToString(map));
        for (int k = 0; k < K; k++) {
            if (isOut(cur.x + dx[dir], cur.y + dy[dir])) dir = (dir + 2) % 4;
            cur = new Point(cur.x + dx[dir], cur.y + dy[dir]);
            roll(dir);
            total += score[cur.x][cur.y];
            int A = dice[3][1], B = map[cur.x][cur.y];
            if (A > B) dir = (dir + 1) % 4;
            else if (A < B) dir = (dir + 3) % 4;
            //@ System.err.println("@ " + ++step + " " + List.of(cur.x, cur.y, dir, total) + Arrays.deepToString(dice) + Arrays.deepToString(map));
        }
        System.out.println(total);
    }

    static boolean isOut(int x, int y) {
        return x < 1 || y < 1 || x > N || y > M;
    }

    static void fill(int x, int y) {
        ArrayList<Point> group = new ArrayList<>();
        group.add(new Point(x, y));
        score[x][y] = -1;
        for (int i = 0; i < group.size(); i++) {
            Point p = group.get(i);
            for (int d = 0; d < 4; d++) {
                int nx = p.x + dx[d], ny = p.y + dy[d];
                if (isOut(nx, ny) || score[nx][ny] != 0 || map[nx][ny] != map[x][y]) continue;
                score[nx][ny] = -1;
                group.add(new Point(nx, ny));
            }
        }
        for (Point p : group) score[p.x][p.y] = group.size() * map[x][y];
    }

    static void roll(int dir) {
        int tmp = dice[3][1];
        if (dir == 0) {
            dice[3][1] = dice[0][1];
            for (int i = 0; i < 2; i++) dice[i][1] = dice[i + 1][1];
            dice[2][1] = tmp;
        } else if (dir == 2) {
            for (int i = 3; i > 0; i--) dice[i][1] = dice[i - 1][1];
            dice[0][1] = tmp;
        } else if (dir == 1) {
            dice[3][1] = dice[1][2];
            dice[1] = new int[] {tmp, dice[1][0], dice[1][1]};
        } else {
            dice[3][1] = dice[1][0];
            dice[1] = new int[] {dice[1][1], dice[1][2], tmp};
        }
    }
}
