import java.io.*;
import java.util.*;

public class Main {
    static int N, M;
    static int[][] map;
    static int[] posR, posC;
    static int[] bombed = new int[4];
    static final int[] DR = {0, -1, 1, 0, 0};
    static final int[] DC = {0, 0, 0, -1, 1};
    static final int[] NEXT_DIR = {0, 3, 4, 2, 1};

    static void makeOrder() {
        posR = new int[N * N];
        posC = new int[N * N];
        int r = (N + 1) / 2, c = (N + 1) / 2, dir = 3, length = 1, moved = 0;
        for (int no = 1; no < N * N; no++) {
            r += DR[dir];
            c += DC[dir];
            posR[no] = r;
            posC[no] = c;
            if (++moved == length) {
                moved = 0;
                if (dir <= 2) length++;
                dir = NEXT_DIR[dir];
            }
        }
    }

    static int get(int no) {
        return no < N * N ? map[posR[no]][posC[no]] : 0;
    }

    static void pull() {
        int to = 1;
        for (int no = 1; no < N * N; no++) {
            int ball = get(no);
            if (ball == 0) continue;
            map[posR[no]][posC[no]] = 0;
            map[posR[to]][posC[to]] = ball;
            to++;
        }
    }

    static boolean bomb() {
        boolean any = false;
        for (int from = 1, end = 1; get(from) != 0; from = end) {
            while (get(end) == get(from)) end++;
            if (end - from < 4) continue;
            bombed[get(from)] += end - from;
            for (int no = from; no < end; no++) map[posR[no]][posC[no]] = 0;
            any = true;
        }
        return any;
    }

    static void split() {
        int[][] fresh = new int[N + 1][N + 1];
        int to = 1;
        for (int from = 1, end = 1; get(from) != 0 && to < N * N; from = end) {
            while (get(end) == get(from)) end++;
            fresh[posR[to]][posC[to]] = end - from;
            fresh[posR[to + 1]][posC[to + 1]] = get(from);
            to += 2;
        }
        map = fresh;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        map = new int[N + 1][N + 1];
        for (int r = 1; r <= N; r++) {
            st = new StringTokenizer(br.readLine());
            for (int c = 1; c <= N; c++) map[r][c] = Integer.parseInt(st.nextToken());
        }
        makeOrder();
        int shark = (N + 1) / 2;
        //@ System.err.println("@ 0 " + Arrays.toString(bombed) + Arrays.deepToString(map));
        for (int m = 0; m < M; m++) {
            st = new StringTokenizer(br.readLine());
            int d = Integer.parseInt(st.nextToken());
            int s = Integer.parseInt(st.nextToken());
            for (int k = 1; k <= s; k++) map[shark + DR[d] * k][shark + DC[d] * k] = 0;
            do {
                pull();
            } while (bomb());
            split();
            //@ System.err.println("@ " + (m + 1) + " " + Arrays.toString(bombed) + Arrays.deepToString(map));
        }
        System.out.println(bombed[1] + 2 * bombed[2] + 3 * bombed[3]);
    }
}
