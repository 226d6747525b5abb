import java.io.*;
import java.util.StringTokenizer;

public class Main {
    static int N, K, L;
    static int[][] map;
    static int[] pathR = new int[10001], pathC = new int[10001];
    static int[] times = new int[101];
    static char[] dirs = new char[101];
    static final int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};

    static int play() {
        int t = 0, tail = 0, d = 0, idx = 0;
        pathR[0] = pathC[0] = 1;
        map[1][1] = -1;
        while (true) {
            int r = pathR[t] + dr[d], c = pathC[t] + dc[d];
            t++;
            pathR[t] = r;
            pathC[t] = c;
            if (r < 1 || c < 1 || r > N || c > N || map[r][c] == -1) return t;
            if (map[r][c] == 0) {
                map[pathR[tail]][pathC[tail]] = 0;
                tail++;
            }
            map[r][c] = -1;
            if (times[idx] == t) {
                d = dirs[idx] == 'D' ? (d + 1) % 4 : (d + 3) % 4;
                idx++;
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        N = Integer.parseInt(br.readLine());
        K = Integer.parseInt(br.readLine());
        map = new int[N + 1][N + 1];
        for (int i = 0; i < K; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            map[Integer.parseInt(st.nextToken())][Integer.parseInt(st.nextToken())] = 1;
        }
        L = Integer.parseInt(br.readLine());
        for (int i = 0; i < L; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            times[i] = Integer.parseInt(st.nextToken());
            dirs[i] = st.nextToken().charAt(0);
        }
        bw.write(play() + "\n");
        bw.close();
    }
}
