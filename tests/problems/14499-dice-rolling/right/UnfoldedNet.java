package samsung;

import java.util.Scanner;

public class Boj14499 {
    static int[][] net = new int[4][3]; // 전개도: [1][1] 윗면, [3][1] 바닥
    static int[][] map = new int[22][22];
    static int[] orders = new int[1001];
    static final int[][] ACROSS = {{1, 0}, {1, 1}, {1, 2}, {3, 1}};
    static final int[][] ALONG = {{0, 1}, {1, 1}, {2, 1}, {3, 1}};

    static void shift(int[][] ring, int by) {
        int[] old = new int[4];
        for (int i = 0; i < 4; i++) old[(i + by) % 4] = net[ring[i][0]][ring[i][1]];
        for (int i = 0; i < 4; i++) net[ring[i][0]][ring[i][1]] = old[i];
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        int r = sc.nextInt() + 1, c = sc.nextInt() + 1, k = sc.nextInt();
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) map[i][j] = sc.nextInt();
        for (int i = 1; i <= k; i++) orders[i] = sc.nextInt();
        for (int i = 1; i <= k; i++) {
            int d = orders[i];
            int nr = r + (d == 3 ? -1 : d == 4 ? 1 : 0);
            int nc = c + (d == 1 ? 1 : d == 2 ? -1 : 0);
            if (nr < 1 || nc < 1 || nr > n || nc > m) continue;
            r = nr;
            c = nc;
            shift(d <= 2 ? ACROSS : ALONG, d == 1 || d == 4 ? 1 : 3);
            if (map[r][c] != 0) {
                net[3][1] = map[r][c];
                map[r][c] = 0;
            } else {
                map[r][c] = net[3][1];
            }
            System.out.printf("%d%n", net[1][1]);
        }
    }
}
