import java.io.*;
import java.util.*;

public class Main {
    static class Gear {
        LinkedList<Character> teeth = new LinkedList<>();

        Gear(String s) {
            for (char ch : s.toCharArray()) teeth.add(ch);
        }

        char left() { return teeth.get(6); }

        char right() { return teeth.get(2); }

        void rotate(int dir) {
            if (dir == 1) teeth.addFirst(teeth.removeLast());
            else teeth.addLast(teeth.removeFirst());
        }
    }

    static Gear[] gears = new Gear[5];
    static boolean[] visited = new boolean[5];

    static void dfs(int no, int dir) {
        visited[no] = true;
        if (no > 1 && !visited[no - 1] && gears[no].left() != gears[no - 1].right()) dfs(no - 1, -dir);
        if (no < 4 && !visited[no + 1] && gears[no].right() != gears[no + 1].left()) dfs(no + 1, -dir);
        gears[no].rotate(dir);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        for (int i = 1; i <= 4; i++) gears[i] = new Gear(br.readLine().trim());
        int K = Integer.parseInt(br.readLine().trim());
        //@ int step = 0; System.err.println("@ 0 " + gears[1].teeth + gears[2].teeth + gears[3].teeth + gears[4].teeth);
        while (K-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int no = Integer.parseInt(st.nextToken());
            int dir = Integer.parseInt(st.nextToken());
            Arrays.fill(visited, false);
            dfs(no, dir);
            //@ System.err.println("@ " + ++step + " " + gears[1].teeth + gears[2].teeth + gears[3].teeth + gears[4].teeth);
        }
        int sum = 0;
        for (int i = 1; i <= 4; i++) {
            if (gears[i].teeth.getFirst() == '1') sum += 1 << (i - 1);
        }
        System.out.println(sum);
    }
}
