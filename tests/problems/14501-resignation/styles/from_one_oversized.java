import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int N = Integer.parseInt(br.readLine().trim());
        int[][] schedule = new int[N + 1][2];
        int[] dp = new int[N + 10];

        for (int i = 1; i <= N; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            schedule[i][0] = Integer.parseInt(st.nextToken());
            schedule[i][1] = Integer.parseInt(st.nextToken());
        }

        int max = 0;
        //@ System.err.println("@ 0 " + max + java.util.Arrays.toString(java.util.Arrays.copyOfRange(dp, 1, N + 1)) + java.util.Arrays.deepToString(schedule));
        for (int day = N; day >= 1; day--) {
            int next = day + schedule[day][0];
            if (next <= N + 1) {
                max = Math.max(max, dp[next] + schedule[day][1]);
            }
            dp[day] = max;
            //@ System.err.println("@ " + (N - day + 1) + " " + max + java.util.Arrays.toString(java.util.Arrays.copyOfRange(dp, 1, N + 1)) + java.util.Arrays.deepToString(schedule));
        }
        System.out.println(max);
    }
}
