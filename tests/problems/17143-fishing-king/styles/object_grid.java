import java.io.*;
import java.util.*;

public class Main {
    static class Shark {
        int s, d, z;

        Shark(int s, int d, int z) {
            this.s = s;
            this.d = d;
            this.z = z;
        }
        //@ public String toString() { return s + "," + d + "," + z; }
    }

    static final int[][] DELTA = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    static final int[] CONVERT = {-1, 0, 2, 1, 3};

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int R = Integer.parseInt(st.nextToken());
        int C = Integer.parseInt(st.nextToken());
        int M = Integer.parseInt(st.nextToken());
        Shark[][] map = new Shark[R][C];
        for (int i = 0; i < M; i++) {
            st = new StringTokenizer(br.readLine());
            int r = Integer.parseInt(st.nextToken()) - 1;
            int c = Integer.parseInt(st.nextToken()) - 1;
            int s = Integer.parseInt(st.nextToken());
            int d = CONVERT[Integer.parseInt(st.nextToken())];
            s %= d % 2 == 0 ? (R - 1) * 2 : (C - 1) * 2;
            map[r][c] = new Shark(s, d, Integer.parseInt(st.nextToken()));
        }

        int answer = 0;
        //@ System.err.println("@ 0 " + answer + Arrays.deepToString(map));
        for (int col = 0; col < C; col++) {
            for (int row = 0; row < R; row++) {
                if (map[row][col] != null) {
                    answer += map[row][col].z;
                    map[row][col] = null;
                    break;
                }
            }
            Shark[][] next = new Shark[R][C];
            for (int i = 0; i < R; i++) {
                for (int j = 0; j < C; j++) {
                    Shark cur = map[i][j];
                    if (cur == null) continue;
                    int r = i, c = j;
                    for (int k = 0; k < cur.s; k++) {
                        int nr = r + DELTA[cur.d][0], nc = c + DELTA[cur.d][1];
                        if (nr < 0 || nr >= R || nc < 0 || nc >= C) cur.d = (cur.d + 2) % 4;
                        r += DELTA[cur.d][0];
                        c += DELTA[cur.d][1];
                    }
                    if (next[r][c] == null || next[r][c].z < cur.z) next[r][c] = cur;
                }
            }
            map = next;
            //@ System.err.println("@ " + (col + 1) + " " + answer + Arrays.deepToString(map));
        }
        System.out.println(answer);
    }
}
