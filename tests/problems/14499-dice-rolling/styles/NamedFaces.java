import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

class Dice {
    int r, c;
    int top, bottom, front, back, left, right;

    void roll(int dir) {
        int tmp = top;
        switch (dir) {
        case 1:
            top = left; left = bottom; bottom = right; right = tmp;
            break;
        case 2:
            top = right; right = bottom; bottom = left; left = tmp;
            break;
        case 3:
            top = front; front = bottom; bottom = back; back = tmp;
            break;
        case 4:
            top = back; back = bottom; bottom = front; front = tmp;
            break;
        }
    }
    //@ void show(int step, int[][] map) { System.err.println("@ " + step + " " + java.util.List.of(r, c, top, bottom, front, back, left, right) + java.util.Arrays.deepToString(map)); }
}

public class Main {
    static final int[][] DELTAS = {{0, 0}, {0, 1}, {0, -1}, {-1, 0}, {1, 0}};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken());
        int M = Integer.parseInt(st.nextToken());
        Dice dice = new Dice();
        dice.r = Integer.parseInt(st.nextToken());
        dice.c = Integer.parseInt(st.nextToken());
        int K = Integer.parseInt(st.nextToken());
        int[][] map = new int[N][M];
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < M; j++) map[i][j] = Integer.parseInt(st.nextToken());
        }

        StringBuilder sb = new StringBuilder();
        st = new StringTokenizer(br.readLine());
        //@ int step = 0; dice.show(0, map);
        while (K-- > 0) {
            //@ step++;
            int dir = Integer.parseInt(st.nextToken());
            int nr = dice.r + DELTAS[dir][0];
            int nc = dice.c + DELTAS[dir][1];
            if (nr < 0 || nr >= N || nc < 0 || nc >= M) continue;
            dice.r = nr;
            dice.c = nc;
            dice.roll(dir);
            if (map[nr][nc] == 0) {
                map[nr][nc] = dice.bottom;
            } else {
                dice.bottom = map[nr][nc];
                map[nr][nc] = 0;
            }
            sb.append(dice.top).append('\n');
            //@ dice.show(step, map);
        }
        System.out.print(sb);
    }
}
