import java.io.*;
import java.util.*;

public class Main {
    static char[][] map;
    static int[] dx = {-1, 1, 0, 0}, dy = {0, 0, -1, 1};

    static boolean inHole(int[] p) {
        return map[p[0]][p[1]] == 'O';
    }

    static boolean step(int[] p, int[] other, int d) {
        int x = p[0] + dx[d], y = p[1] + dy[d];
        if (inHole(p) || map[x][y] == '#') return false;
        if (x == other[0] && y == other[1] && !inHole(other)) return false;
        p[0] = x;
        p[1] = y;
        return true;
    }

    static int bfs(int[] start) {
        boolean[][][][] seen = new boolean[10][10][10][10];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(start);
        for (int tilt = 1; tilt <= 10; tilt++) {
            for (int left = queue.size(); left > 0; left--) {
                int[] cur = queue.poll();
                for (int d = 0; d < 4; d++) {
                    int[] r = {cur[0], cur[1]}, b = {cur[2], cur[3]};
                    boolean moved = true;
                    while (moved) moved = step(r, b, d) | step(b, r, d);
                    if (inHole(b)) continue;
                    if (inHole(r)) return tilt;
                    if (seen[r[0]][r[1]][b[0]][b[1]]) continue;
                    seen[r[0]][r[1]][b[0]][b[1]] = true;
                    queue.add(new int[] {r[0], r[1], b[0], b[1]});
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), m = Integer.parseInt(st.nextToken());
        map = new char[n][];
        int[] start = new int[4];
        for (int i = 0; i < n; i++) {
            map[i] = br.readLine().toCharArray();
            for (int j = 0; j < m; j++) {
                if (map[i][j] == 'R') {
                    start[0] = i;
                    start[1] = j;
                } else if (map[i][j] == 'B') {
                    start[2] = i;
                    start[3] = j;
                }
            }
        }
        System.out.println(bfs(start));
    }
}
