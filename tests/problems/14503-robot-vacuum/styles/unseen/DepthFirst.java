import java.io.*;
import java.util.*;

public class Main {
    static int N, M, count = 1;
    static int[][] arr;
    static int[] dx = {-1, 0, 1, 0};
    static int[] dy = {0, 1, 0, -1};
    //@ static int step; static void show(int x, int y, int dir) { System.err.println("@ " + step++ + " " + List.of(x, y, dir, count) + Arrays.deepToString(arr)); }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().split(" ");
        N = Integer.parseInt(s[0]);
        M = Integer.parseInt(s[1]);
        s = br.readLine().split(" ");
        int r = Integer.parseInt(s[0]);
        int c = Integer.parseInt(s[1]);
        int d = Integer.parseInt(s[2]);
        arr = new int[N][];
        for (int i = 0; i < N; i++) {
            arr[i] = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        }
        dfs(r, c, d);
        System.out.println(count);
    }

    static void dfs(int x, int y, int dir) {
        arr[x][y] = 2;
        //@ show(x, y, dir); boolean dirty = arr[x - 1][y] * arr[x + 1][y] * arr[x][y - 1] * arr[x][y + 1] == 0;
        for (int i = 0; i < 4; i++) {
            dir = dir == 0 ? 3 : dir - 1;
            int nx = x + dx[dir];
            int ny = y + dy[dir];
            if (isIn(nx, ny) && arr[nx][ny] == 0) {
                count++;
                dfs(nx, ny, dir);
                return;
            }
            //@ if (dirty) show(x, y, dir);
        }
        int back = (dir + 2) % 4;
        int bx = x + dx[back];
        int by = y + dy[back];
        if (isIn(bx, by) && arr[bx][by] != 1) {
            dfs(bx, by, dir);
        }
    }

    static boolean isIn(int x, int y) {
        return x >= 0 && y >= 0 && x < N && y < M;
    }
}
