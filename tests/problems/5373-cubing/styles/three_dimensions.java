import java.util.*;

public class Main {
    static final int U = 0, D = 1, F = 2, B = 3, L = 4, R = 5;
    static final int TOP = 0, RIGHT = 1, BOTTOM = 2, LEFT = 3;
    static int[][] around = {{B, R, F, L}, {F, R, B, L}, {U, R, D, L}, {U, L, D, R}, {U, F, D, B}, {U, B, D, F}};
    static int[][] edge = {
        {TOP, TOP, TOP, TOP},
        {BOTTOM, BOTTOM, BOTTOM, BOTTOM},
        {BOTTOM, LEFT, TOP, RIGHT},
        {TOP, LEFT, BOTTOM, RIGHT},
        {LEFT, LEFT, LEFT, RIGHT},
        {RIGHT, LEFT, RIGHT, RIGHT}};
    static int[][] er = {{0, 0, 0}, {0, 1, 2}, {2, 2, 2}, {2, 1, 0}};
    static int[][] ec = {{0, 1, 2}, {2, 2, 2}, {2, 1, 0}, {0, 0, 0}};
    static char[][][] cube;

    static void init() {
        cube = new char[6][3][3];
        for (int f = 0; f < 6; f++)
            for (int i = 0; i < 3; i++) Arrays.fill(cube[f][i], "wyrogb".charAt(f));
    }

    static void rotate(int f, boolean clockwise) {
        char[][][] copy = new char[6][3][];
        for (int k = 0; k < 6; k++)
            for (int i = 0; i < 3; i++) copy[k][i] = cube[k][i].clone();
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) {
                if (clockwise) copy[f][j][2 - i] = cube[f][i][j];
                else copy[f][2 - j][i] = cube[f][i][j];
            }
        }
        for (int k = 0; k < 4; k++) {
            int to = (k + (clockwise ? 1 : 3)) % 4;
            int a = edge[f][k], b = edge[f][to];
            for (int i = 0; i < 3; i++) {
                copy[around[f][to]][er[b][i]][ec[b][i]] = cube[around[f][k]][er[a][i]][ec[a][i]];
            }
        }
        cube = copy;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        StringBuilder sb = new StringBuilder();
        int T = sc.nextInt();
        //@ int step = 0;
        for (int tc = 1; tc <= T; tc++) {
            init();
            int n = sc.nextInt();
            //@ if (tc == 1) System.err.println("@ 0 " + Arrays.deepToString(cube));
            for (int i = 0; i < n; i++) {
                String op = sc.next();
                rotate("UDFBLR".indexOf(op.charAt(0)), op.charAt(1) == '+');
                //@ System.err.println("@ " + ++step + " " + Arrays.deepToString(cube));
            }
            for (char[] line : cube[U]) sb.append(line).append('\n');
        }
        System.out.print(sb);
    }
}
