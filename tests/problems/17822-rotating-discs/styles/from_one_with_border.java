import java.io.*;
import java.util.*;

public class Main {
    static final int GONE = -1;
    static int N, M, T;
    static int[][] map;

    static void rotate(int[] disc, int d) {
        if (d == 0) {
            disc[0] = disc[M];
            for (int j = M; j >= 1; j--) disc[j] = disc[j - 1];
        } else {
            disc[M + 1] = disc[1];
            for (int j = 1; j <= M; j++) disc[j] = disc[j + 1];
        }
    }

    static boolean remove() {
        int[][] old = new int[N + 2][];
        for (int i = 0; i <= N + 1; i++) {
            old[i] = map[i].clone();
            old[i][0] = map[i][M];
            old[i][M + 1] = map[i][1];
        }
        boolean changed = false;
        for (int i = 1; i <= N; i++) {
            for (int j = 1; j <= M; j++) {
                int v = old[i][j];
                if (v == GONE) continue;
                if (v == old[i - 1][j] || v == old[i + 1][j] || v == old[i][j - 1] || v == old[i][j + 1]) {
                    map[i][j] = GONE;
                    changed = true;
                }
            }
        }
        return changed;
    }

    static int[] sumAndCount() {
        int sum = 0, count = 0;
        for (int i = 1; i <= N; i++) {
            for (int j = 1; j <= M; j++) {
                if (map[i][j] == GONE) continue;
                sum += map[i][j];
                count++;
            }
        }
        return new int[] {sum, count};
    }

    static void flatten() {
        int[] info = sumAndCount();
        for (int i = 1; i <= N; i++) {
            for (int j = 1; j <= M; j++) {
                if (map[i][j] == GONE) continue;
                if (map[i][j] * info[1] > info[0]) map[i][j]--;
                else if (map[i][j] * info[1] < info[0]) map[i][j]++;
            }
        }
    }
    //@ static void show(int t) { String s = "@ " + t; for (int i = 1; i <= N; i++) s += " " + Arrays.toString(Arrays.copyOfRange(map[i], 1, M + 1)); System.err.println(s); }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        T = Integer.parseInt(st.nextToken());
        map = new int[N + 2][M + 2];
        for (int i = 1; i <= N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 1; j <= M; j++) map[i][j] = Integer.parseInt(st.nextToken());
        }
        //@ show(0);
        for (int t = 1; t <= T; t++) {
            st = new StringTokenizer(br.readLine());
            int x = Integer.parseInt(st.nextToken());
            int d = Integer.parseInt(st.nextToken());
            int k = Integer.parseInt(st.nextToken());
            for (int i = x; i <= N; i += x) {
                for (int step = 0; step < k; step++) rotate(map[i], d);
            }
            if (!remove()) flatten();
            //@ show(t);
        }
        System.out.println(sumAndCount()[0]);
    }
}
