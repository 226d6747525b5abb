import java.io.*;
import java.util.*;

public class Main {
    static class Dust {
        int x, y, w;

        Dust(int x, int y, int w) {
            this.x = x;
            this.y = y;
            this.w = w;
        }
    }

    static int R, C, T, cleaner = -1;
    static int[][] map;
    static Queue<Dust> dusts = new LinkedList<>();
    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {1, 0, -1, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        R = Integer.parseInt(st.nextToken());
        C = Integer.parseInt(st.nextToken());
        T = Integer.parseInt(st.nextToken());
        map = new int[R][C];
        for (int i = 0; i < R; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < C; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
                if (cleaner == -1 && map[i][j] == -1) cleaner = i;
            }
        }
        //@ int step = 0; System.err.println("@ 0 " + Arrays.deepToString(map));
        for (int time = 0; time < T; time++) {
            collect();
            spread();
            //@ System.err.println("@ " + ++step + " " + Arrays.deepToString(map));
            operate(cleaner, 0, -1);
            operate(cleaner + 1, R - 1, 1);
            //@ System.err.println("@ " + ++step + " " + Arrays.deepToString(map));
        }
        int res = 0;
        for (int[] row : map)
            for (int v : row)
                if (v != -1) res += v;
        System.out.println(res);
    }

    static void collect() {
        for (int i = 0; i < R; i++)
            for (int j = 0; j < C; j++)
                if (map[i][j] >= 5) dusts.add(new Dust(i, j, map[i][j]));
    }

    static void spread() {
        while (!dusts.isEmpty()) {
            Dust now = dusts.poll();
            int amount = now.w / 5;
            int cnt = 0;
            for (int d = 0; d < 4; d++) {
                int nx = now.x + dx[d];
                int ny = now.y + dy[d];
                if (nx < 0 || nx >= R || ny < 0 || ny >= C || map[nx][ny] == -1) continue;
                map[nx][ny] += amount;
                cnt++;
            }
            map[now.x][now.y] -= amount * cnt;
        }
    }

    static void operate(int row, int edge, int dir) {
        for (int i = row + dir; i != edge; i += dir) map[i][0] = map[i + dir][0];
        System.arraycopy(map[edge], 1, map[edge], 0, C - 1);
        for (int i = edge; i != row; i -= dir) map[i][C - 1] = map[i - dir][C - 1];
        System.arraycopy(map[row], 1, map[row], 2, C - 2);
        map[row][1] = 0;
    }
}
