import java.io.*;
import java.util.*;

public class Main {
    static class Node implements Comparable<Node> {
        int pos, cnt;

        Node(int pos, int cnt) {
            this.pos = pos;
            this.cnt = cnt;
        }

        @Override
        public int compareTo(Node o) {
            return cnt - o.cnt;
        }
    }

    static Map<Integer, Integer> jump = new HashMap<>();
    static boolean[] done = new boolean[101];

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        for (int i = 0; i < n + m; i++) {
            st = new StringTokenizer(br.readLine());
            jump.put(Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken()));
        }
        PriorityQueue<Node> pq = new PriorityQueue<>();
        pq.offer(new Node(1, 0));
        while (!pq.isEmpty()) {
            Node cur = pq.poll();
            if (cur.pos == 100) {
                System.out.println(cur.cnt);
                return;
            }
            if (done[cur.pos]) continue;
            done[cur.pos] = true;
            for (int i = 1; i <= 6; i++) {
                int next = cur.pos + i;
                if (next > 100) break;
                pq.offer(new Node(jump.getOrDefault(next, next), cur.cnt + 1));
            }
        }
    }
}
