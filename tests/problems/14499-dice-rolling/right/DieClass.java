import java.io.*;
import java.util.*;

public class Main {
    static class Die {
        int top, bottom, east, west, north, south;

        void roll(int d) {
            int t = top;
            switch (d) {
                case 1: top = west; west = bottom; bottom = east; east = t; break;
                case 2: top = east; east = bottom; bottom = west; west = t; break;
                case 3: top = south; south = bottom; bottom = north; north = t; break;
                default: top = north; north = bottom; bottom = south; south = t;
            }
        }
    }

    static int[] dx = {0, 0, 0, -1, 1}, dy = {0, 1, -1, 0, 0};
    static StringBuilder sb = new StringBuilder();

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int[] h = Arrays.stream(br.readLine().split(" ")).mapToInt(s -> Integer.parseInt(s)).toArray();
        int n = h[0], m = h[1], x = h[2], y = h[3], k = h[4];
        int[][] map = new int[n][m];
        for (int i = 0; i < n; i++) {
            StringTokenizer row = new StringTokenizer(br.readLine());
            for (int j = 0; j < m; j++) map[i][j] = Integer.parseInt(row.nextToken());
        }
        Die die = new Die();
        StringTokenizer st = new StringTokenizer(br.readLine());
        while (k-- > 0) {
            int d = Integer.parseInt(st.nextToken());
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
            x = nx;
            y = ny;
            die.roll(d);
            if (map[x][y] == 0) {
                map[x][y] = die.bottom;
            } else {
                die.bottom = map[x][y];
                map[x][y] = 0;
            }
            sb.append(die.top).append('\n');
        }
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        bw.write(sb.toString());
        bw.close();
    }
}
