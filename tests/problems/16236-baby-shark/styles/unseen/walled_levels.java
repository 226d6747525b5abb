import java.util.*;

public class Main {
    static int n, size = 2, eaten, time;
    static int[][] sea;
    static int[] dr = {0, 1, 0, -1};
    static int[] dc = {1, 0, -1, 0};
    //@ static int meals;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        sea = new int[n + 2][n + 2];
        for (int[] row : sea) Arrays.fill(row, 1000);
        int sr = 0, sl = 0;
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                sea[i][j] = sc.nextInt();
                if (sea[i][j] == 9) {
                    sr = i;
                    sl = j;
                    sea[i][j] = 0;
                }
            }
        }
        hunt(sr, sl);
        System.out.println(time);
    }

    static void hunt(int r, int c) {
        //@ System.err.println("@ " + meals++ + " " + r + " " + c + " " + size + " " + eaten + " " + time + Arrays.deepToString(sea));
        boolean[][] visited = new boolean[n + 2][n + 2];
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {r, c});
        visited[r][c] = true;
        for (int depth = 1; !q.isEmpty(); depth++) {
            int[] best = null;
            for (int k = q.size(); k > 0; k--) {
                int[] cur = q.poll();
                for (int d = 0; d < 4; d++) {
                    int nr = cur[0] + dr[d], nc = cur[1] + dc[d];
                    if (visited[nr][nc] || sea[nr][nc] > size) continue;
                    visited[nr][nc] = true;
                    q.add(new int[] {nr, nc});
                    if (sea[nr][nc] == 0 || sea[nr][nc] == size) continue;
                    if (best == null || nr < best[0] || (nr == best[0] && nc < best[1])) {
                        best = new int[] {nr, nc};
                    }
                }
            }
            if (best != null) {
                sea[best[0]][best[1]] = 0;
                time += depth;
                if (++eaten == size) {
                    size++;
                    eaten = 0;
                }
                hunt(best[0], best[1]);
                return;
            }
        }
    }
}
