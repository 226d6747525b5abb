import java.util.Arrays;
import java.util.Scanner;
import java.util.stream.IntStream;

public class Solution {
    static final int INF = 1000;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        int[] board = IntStream.rangeClosed(0, 100).toArray();
        for (int i = 0; i < n + m; i++) board[sc.nextInt()] = sc.nextInt();
        sc.close();

        int[] dp = new int[101];
        Arrays.fill(dp, INF);
        dp[1] = 0;
        // 뱀을 한 번 탈 때마다 한 바퀴가 더 필요하다
        for (int pass = 0; pass <= m; pass++) {
            for (int i = 1; i < 100; i++) {
                for (int j = i + 1; j <= Math.min(i + 6, 100); j++) {
                    dp[board[j]] = Math.min(dp[board[j]], dp[i] + 1);
                }
            }
        }
        System.out.printf("%d\n", dp[100]);
    }
}
