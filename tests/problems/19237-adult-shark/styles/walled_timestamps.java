import java.util.*;

public class Main {
    static class Shark {
        int r, c, dir;
        int[][] order = new int[5][4];
        //@ public String toString() { return r + "," + c + "," + dir; }
    }

    static int[] dr = {0, -1, 1, 0, 0};
    static int[] dc = {0, 0, 0, -1, 1};
    static int[][] owner, expires;
    static Shark[] sharks;
    //@ static void show(int t) { System.err.println("@ " + t + " " + Arrays.toString(sharks) + Arrays.deepToString(owner) + Arrays.deepToString(expires)); }

    static int choose(int id, int time) {
        Shark s = sharks[id];
        for (int d : s.order[s.dir]) {
            if (expires[s.r + dr[d]][s.c + dc[d]] < time) return d;
        }
        for (int d : s.order[s.dir]) {
            if (owner[s.r + dr[d]][s.c + dc[d]] == id) return d;
        }
        return s.dir;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt(), k = sc.nextInt();
        owner = new int[n + 2][n + 2];
        expires = new int[n + 2][n + 2];
        sharks = new Shark[m + 1];
        for (int[] row : expires) Arrays.fill(row, 9999);
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                int id = sc.nextInt();
                owner[i][j] = id;
                expires[i][j] = id == 0 ? 0 : k;
                if (id == 0) continue;
                sharks[id] = new Shark();
                sharks[id].r = i;
                sharks[id].c = j;
            }
        }
        for (int id = 1; id <= m; id++) sharks[id].dir = sc.nextInt();
        for (int id = 1; id <= m; id++)
            for (int d = 1; d <= 4; d++)
                for (int i = 0; i < 4; i++) sharks[id].order[d][i] = sc.nextInt();

        int alive = m, time = 0;
        //@ show(0);
        while (alive > 1 && time < 1000) {
            time++;
            for (int id = 1; id <= m; id++) {
                if (sharks[id] != null) sharks[id].dir = choose(id, time);
            }
            for (int id = 1; id <= m; id++) {
                Shark s = sharks[id];
                if (s == null) continue;
                s.r += dr[s.dir];
                s.c += dc[s.dir];
                if (expires[s.r][s.c] == time + k) {
                    sharks[id] = null;
                    alive--;
                } else {
                    owner[s.r][s.c] = id;
                    expires[s.r][s.c] = time + k;
                }
            }
            //@ show(time);
        }
        System.out.println(alive == 1 ? time : -1);
    }
}
