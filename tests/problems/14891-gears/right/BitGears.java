import java.util.Scanner;

public class Main {
    static int[] gear = new int[4];

    static int tooth(int g, int p) {
        return gear[g] >> (7 - p) & 1;
    }

    static void rotate(int g, int d) {
        if (d == 1) gear[g] = gear[g] >> 1 | (gear[g] & 1) << 7;
        else gear[g] = (gear[g] << 1 | gear[g] >> 7) & 255;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 4; i++) gear[i] = Integer.parseInt(sc.next(), 2);
        int k = sc.nextInt();
        while (k-- > 0) {
            int g = sc.nextInt() - 1, d = sc.nextInt();
            int lo = g, hi = g;
            while (lo > 0 && tooth(lo, 6) != tooth(lo - 1, 2)) lo--;
            while (hi < 3 && tooth(hi, 2) != tooth(hi + 1, 6)) hi++;
            for (int i = lo; i <= hi; i++) rotate(i, (i - g) % 2 == 0 ? d : -d);
        }
        int score = 0;
        for (int i = 0; i < 4; i++) score += tooth(i, 0) << i;
        System.out.println(score);
    }
}
