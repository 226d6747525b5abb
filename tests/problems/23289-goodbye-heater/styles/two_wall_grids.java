import java.util.*;

public class Main {
    static int R, C, K;
    static int[][] board;
    static boolean[][] top, right;
    static int[] dy = {0, 0, -1, 1};
    static int[] dx = {1, -1, 0, 0};

    static boolean pass(int y, int x, int d) {
        if (d == 0) return x + 1 < C && !right[y][x];
        if (d == 1) return x > 0 && !right[y][x - 1];
        if (d == 2) return y > 0 && !top[y][x];
        return y + 1 < R && !top[y + 1][x];
    }

    static void heat(int sy, int sx, int d) {
        boolean[][] seen = new boolean[R][C];
        Queue<int[]> q = new ArrayDeque<>();
        q.add(new int[] {sy + dy[d], sx + dx[d], 5});
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            int y = cur[0], x = cur[1], power = cur[2];
            if (power == 0 || seen[y][x]) continue;
            seen[y][x] = true;
            board[y][x] += power;
            if (pass(y, x, d)) q.add(new int[] {y + dy[d], x + dx[d], power - 1});
            for (int s = 0; s < 4; s++) {
                if (s / 2 == d / 2 || !pass(y, x, s)) continue;
                int ny = y + dy[s], nx = x + dx[s];
                if (pass(ny, nx, d)) q.add(new int[] {ny + dy[d], nx + dx[d], power - 1});
            }
        }
    }

    static void adjust() {
        int[][] next = new int[R][C];
        for (int y = 0; y < R; y++) {
            for (int x = 0; x < C; x++) {
                next[y][x] += board[y][x];
                for (int d = 0; d < 4; d++) {
                    if (!pass(y, x, d)) continue;
                    int gap = board[y][x] - board[y + dy[d]][x + dx[d]];
                    if (gap <= 0) continue;
                    next[y][x] -= gap / 4;
                    next[y + dy[d]][x + dx[d]] += gap / 4;
                }
            }
        }
        board = next;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        R = sc.nextInt();
        C = sc.nextInt();
        K = sc.nextInt();
        board = new int[R][C];
        top = new boolean[R][C];
        right = new boolean[R][C];
        List<int[]> machines = new ArrayList<>();
        List<int[]> targets = new ArrayList<>();
        for (int y = 0; y < R; y++) {
            for (int x = 0; x < C; x++) {
                int v = sc.nextInt();
                if (v == 5) targets.add(new int[] {y, x});
                else if (v > 0) machines.add(new int[] {y, x, v - 1});
            }
        }
        for (int w = sc.nextInt(); w > 0; w--) {
            int y = sc.nextInt() - 1, x = sc.nextInt() - 1;
            if (sc.nextInt() == 0) top[y][x] = true;
            else right[y][x] = true;
        }

        int count = 1;
        //@ System.err.println("@ 0 " + Arrays.deepToString(board));
        for (; count <= 100; count++) {
            for (int[] m : machines) heat(m[0], m[1], m[2]);
            adjust();
            for (int y = 0; y < R; y++) {
                for (int x = 0; x < C; x++) {
                    boolean outer = y == 0 || x == 0 || y == R - 1 || x == C - 1;
                    if (outer && board[y][x] > 0) board[y][x]--;
                }
            }
            //@ System.err.println("@ " + count + " " + Arrays.deepToString(board));
            boolean warm = true;
            for (int[] t : targets) warm &= board[t[0]][t[1]] >= K;
            if (warm) break;
        }
        System.out.println(count);
    }
}
