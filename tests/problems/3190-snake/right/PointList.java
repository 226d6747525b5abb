package boj.gold;

import java.util.*;

public class BOJ_3190_뱀 {
    static class Point {
        int r, c;

        Point(int r, int c) {
            this.r = r;
            this.c = c;
        }

        @Override
        public boolean equals(Object o) {
            Point p = (Point) o;
            return r == p.r && c == p.c;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        List<Point> apples = new ArrayList<>();
        for (int k = sc.nextInt(); k > 0; k--) apples.add(new Point(sc.nextInt(), sc.nextInt()));
        Queue<Integer> when = new LinkedList<>();
        Queue<String> how = new LinkedList<>();
        for (int l = sc.nextInt(); l > 0; l--) {
            when.add(sc.nextInt());
            how.add(sc.next());
        }
        int[][] delta = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}}; // 상 우 하 좌
        LinkedList<Point> snake = new LinkedList<>();
        snake.add(new Point(1, 1));
        int d = 1;
        for (Integer time = 1; ; time++) {
            Point head = snake.getFirst();
            Point next = new Point(head.r + delta[d][0], head.c + delta[d][1]);
            boolean wall = next.r < 1 || next.c < 1 || next.r > n || next.c > n;
            if (wall || snake.contains(next)) {
                System.out.printf("%d%n", time);
                System.exit(0);
            }
            snake.addFirst(next);
            if (!apples.removeIf(a -> a.equals(next))) snake.removeLast();
            if (time.equals(when.peek())) {
                when.poll();
                d = Math.floorMod(how.poll().equals("D") ? d + 1 : d - 1, 4);
            }
        }
    }
}
