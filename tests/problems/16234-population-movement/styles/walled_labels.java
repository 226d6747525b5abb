import java.util.*;

public class Main {
    static int N, L, R;
    static int[][] map, label;
    static int[] sum, size;
    static int[] dx = {1, -1, 0, 0};
    static int[] dy = {0, 0, 1, -1};

    static void dfs(int x, int y, int id) {
        label[x][y] = id;
        sum[id] += map[x][y];
        size[id]++;
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d];
            int ny = y + dy[d];
            int diff = Math.abs(map[x][y] - map[nx][ny]);
            if (label[nx][ny] == 0 && diff >= L && diff <= R) dfs(nx, ny, id);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        L = sc.nextInt();
        R = sc.nextInt();
        map = new int[N + 2][N + 2];
        for (int[] row : map) Arrays.fill(row, -1000);
        for (int i = 1; i <= N; i++) {
            for (int j = 1; j <= N; j++) map[i][j] = sc.nextInt();
        }

        int day = 0;
        //@ System.err.println("@ " + day + " " + Arrays.deepToString(map));
        while (true) {
            label = new int[N + 2][N + 2];
            sum = new int[N * N + 1];
            size = new int[N * N + 1];
            int id = 0;
            for (int i = 1; i <= N; i++) {
                for (int j = 1; j <= N; j++) {
                    if (label[i][j] == 0) dfs(i, j, ++id);
                }
            }
            if (id == N * N) break;
            for (int i = 1; i <= N; i++) {
                for (int j = 1; j <= N; j++) map[i][j] = sum[label[i][j]] / size[label[i][j]];
            }
            day++;
            //@ System.err.println("@ " + day + " " + Arrays.deepToString(map));
        }
        System.out.println(day);
    }
}
