import java.util.*;

public class Main {
    static final int EMPTY = 0, APPLE = 1, BODY = 2, WALL = 3;
    static int[] dr = {-1, 0, 1, 0};
    static int[] dc = {0, 1, 0, -1};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int N = sc.nextInt();
        int[][] board = new int[N + 2][N + 2];
        for (int i = 0; i < N + 2; i++) {
            board[0][i] = board[N + 1][i] = WALL;
            board[i][0] = board[i][N + 1] = WALL;
        }
        int K = sc.nextInt();
        for (int i = 0; i < K; i++) {
            board[sc.nextInt()][sc.nextInt()] = APPLE;
        }
        int L = sc.nextInt();
        HashMap<Integer, Character> turns = new HashMap<>();
        for (int i = 0; i < L; i++) {
            turns.put(sc.nextInt(), sc.next().charAt(0));
        }

        Deque<int[]> snake = new ArrayDeque<>();
        snake.addFirst(new int[] {1, 1});
        board[1][1] = BODY;
        int dir = 1;
        int time = 0;
        //@ int step = 0; System.err.println("@ 0 " + dir + " " + time + Arrays.deepToString(snake.toArray()) + Arrays.deepToString(board));
        while (true) {
            time++;
            int[] head = snake.peekFirst();
            int nr = head[0] + dr[dir];
            int nc = head[1] + dc[dir];
            if (board[nr][nc] == WALL || board[nr][nc] == BODY) break;

            if (board[nr][nc] != APPLE) {
                int[] tail = snake.pollLast();
                board[tail[0]][tail[1]] = EMPTY;
            }
            snake.addFirst(new int[] {nr, nc});
            board[nr][nc] = BODY;

            if (turns.containsKey(time)) {
                dir = turns.get(time) == 'D' ? (dir + 1) % 4 : (dir + 3) % 4;
            }
            //@ System.err.println("@ " + ++step + " " + dir + " " + time + Arrays.deepToString(snake.toArray()) + Arrays.deepToString(board));
        }
        System.out.println(time);
    }
}
