import java.util.*;

public class Main {
    static int N, M;
    static int[][] map;
    static boolean[][] cloud;
    static int[] dx = {0, -1, -1, 0, 1, 1, 1, 0, -1};
    static int[] dy = {0, 0, -1, -1, -1, 0, 1, 1, 1};
    //@ static void show(int k) { System.err.println("@ " + k + " " + Arrays.deepToString(map) + Arrays.deepToString(cloud)); }

    static void drift(int d, int s) {
        boolean[][] next = new boolean[N][N];
        for (int x = 0; x < N; x++) {
            for (int y = 0; y < N; y++) {
                if (!cloud[x][y]) continue;
                int nx = Math.floorMod(x + dx[d] * s, N);
                int ny = Math.floorMod(y + dy[d] * s, N);
                next[nx][ny] = true;
                map[nx][ny]++;
            }
        }
        cloud = next;
    }

    static int countDiagonals(int x, int y) {
        int count = 0;
        for (int d = 2; d <= 8; d += 2) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx >= 0 && ny >= 0 && nx < N && ny < N && map[nx][ny] != 0) count++;
        }
        return count;
    }

    static void evaporate() {
        for (int x = 0; x < N; x++) {
            for (int y = 0; y < N; y++) {
                if (cloud[x][y]) {
                    cloud[x][y] = false;
                } else if (map[x][y] >= 2) {
                    cloud[x][y] = true;
                    map[x][y] -= 2;
                }
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        M = sc.nextInt();
        map = new int[N][N];
        cloud = new boolean[N][N];
        for (int y = 0; y < N; y++)
            for (int x = 0; x < N; x++) map[x][y] = sc.nextInt();
        cloud[0][N - 1] = cloud[1][N - 1] = cloud[0][N - 2] = cloud[1][N - 2] = true;
        //@ show(0);
        for (int i = 0; i < M; i++) {
            drift(sc.nextInt(), sc.nextInt());
            for (int x = 0; x < N; x++)
                for (int y = 0; y < N; y++)
                    if (cloud[x][y]) map[x][y] += countDiagonals(x, y);
            evaporate();
            //@ show(i + 1);
        }
        int sum = 0;
        for (int[] column : map)
            for (int water : column) sum += water;
        System.out.println(sum);
    }
}
